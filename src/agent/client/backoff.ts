import { pause } from '../pause';
import { browser } from './browser';

export interface Timing {
  /** The first pause before a reconnection, in ms. Each next one is twice as long, up to `longestPause`. */
  firstPause: number;
  longestPause: number;
  /** Reconnections in a row, with no new event, before a reply counts as cut off. */
  attempts: number;
  /** The same, for a server that has not been heard from at all. */
  attemptsUnheard: number;
  /** Two missed heartbeats and a margin. */
  silence: number;
  /** For a server that cannot resume, which may send no heartbeat and where giving up is final. */
  lastSilence: number;
}

export const TIMING: Timing = {
  firstPause: 250,
  longestPause: 10_000,
  attempts: 12,
  attemptsUnheard: 3,
  silence: 20_000,
  lastSilence: 90_000,
};

/** Between half and all of the doubled pause, so that clients cut off together do not return together. */
export function pauseBefore(attempt: number, { firstPause, longestPause }: Timing): number {
  return (Math.min(longestPause, firstPause * 2 ** attempt) * (1 + Math.random())) / 2;
}

/** Ends early when the page is back in view or online, or on `signal`. */
export async function backOff(attempt: number, timing: Timing, signal: AbortSignal): Promise<void> {
  const { window, document } = browser;
  const back = new AbortController();
  window?.addEventListener('online', () => back.abort(), back);
  document?.addEventListener('visibilitychange', () => document.hidden || back.abort(), back);
  await pause(pauseBefore(attempt, timing), AbortSignal.any([signal, back.signal]));
  back.abort();
}
