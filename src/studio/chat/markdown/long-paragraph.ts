import { closeOpenSpans } from './unfinished';

/** A paragraph is broken after this many characters, and at `LONGEST` if there is no better place. */
const LONG = 2000;
export const LONGEST = 4000;

// The best first. A letter follows each, so that the rest cannot be taken for a list or a heading.
const BREAKS = [/(?:\n|[.!?] |[。！？])(?=\p{L})/gu, / (?=\p{L})/gu];
const MOST_TRIES = 8;

/**
 * Where to end an overlong paragraph, so that a stream can settle it piece by piece. Only its first
 * `LONGEST` characters decide, so the answer does not depend on how the text arrived.
 */
export function breakIn(paragraph: string): number | undefined {
  const isFull = paragraph.length >= LONGEST;
  for (const pattern of BREAKS.slice(0, isFull ? undefined : 1)) {
    const ends = Array.from(paragraph.slice(LONG).matchAll(pattern), (at) => LONG + at.index + at[0].length);
    const end = ends.slice(0, MOST_TRIES).find((at) => !hasOpenSpan(paragraph.slice(0, at)));
    if (end) return end;
  }
  // Not between the halves of a surrogate pair.
  if (isFull) return LONGEST - +/[\ud800-\udbff]/.test(paragraph[LONGEST - 1]!);
}

const hasOpenSpan = (text: string) => closeOpenSpans(text) !== text;
