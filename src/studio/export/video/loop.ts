/** Seconds over which the end of a loop gives way to its start. */
const SEAM = 0.5;

export interface LoopFrame {
  time: number;
  /** Near the start: the moment one whole loop later, and its share of the picture. */
  tail?: { time: number; share: number };
}

/** The first frame follows on from the last, and the motion past the end then fades into that from the start. */
export function loopFrames(seconds: number, frameRate: number): LoopFrame[] {
  const count = Math.round(seconds * frameRate);
  const seam = Math.min(SEAM * frameRate, count / 4);
  return Array.from({ length: count }, (_, at) => {
    const time = at / frameRate;
    if (at >= seam) return { time };
    return {
      time,
      tail: { time: (at + count) / frameRate, share: (1 + Math.cos((Math.PI * at) / seam)) / 2 },
    };
  });
}
