import { clamp } from '../../params/math';

interface Timing {
  revealDelay: number;
  revealDuration: number;
}

/** A `src` that ends in this plays loader and reveal over and over. Another `src` ends the loop by itself. */
export const LOOP_MARK = '#loop';
/** Seconds for which a loop shows the picture, covers it again, and then shows the loader. */
const [HOLD, COVER, WAIT] = [1.4, 0.8, 1.6];

export const loopLength = ({ revealDelay, revealDuration }: Timing) =>
  revealDelay + revealDuration + HOLD + COVER + WAIT;

/** The loop's turns, counted so that each begins while the loader hides the picture. */
export const turnAt = (timing: Timing, time: number) => Math.floor((time + WAIT) / loopLength(timing));

/** Quick at first, with a long tail for the stragglers. */
export const easeOut = (share: number) => 1 - (1 - clamp(share)) ** 1.35;

/** How much of a picture that was there from the start shows after `time` seconds. */
export const revealedAt = ({ revealDelay, revealDuration }: Timing, time: number) =>
  easeOut((time - revealDelay) / revealDuration);

/** The same within one turn of a loop. */
export function loopedAt(timing: Timing, time: number): number {
  const uncovered = (loopLength(timing) - WAIT - time) / COVER;
  return Math.max(0, Math.min(revealedAt(timing, time), uncovered));
}
