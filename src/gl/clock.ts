/** Calls back once, at the next frame, with a time in milliseconds. */
export type Clock = (onFrame: (now: number) => void) => void;

export const displayClock: Clock = (onFrame) => requestAnimationFrame(onFrame);
