import type { Mood, Moves, Quality, Subject } from '../../../../effects/vocabulary';
import { MOODS } from '../language/moods';
import { KIN, MAGNITUDES } from '../language/qualities';
import type { Scale } from '../lexicon/sense';

export const isMood = (scale: Scale | undefined): scale is Mood =>
  typeof scale === 'string' && scale in MOODS;

/** The same moves, `factor` times as far. A negative factor leaves out what has no opposite. */
function scaled(moves: Moves, factor: number): Moves {
  return Object.fromEntries(
    Object.entries(moves).flatMap(([key, move]): [string, Moves[string]][] => {
      if (typeof move === 'number') return [[key, move * factor]];
      return factor > 0 ? [[key, move]] : [];
    }),
  );
}

function ownQuality(subject: Subject, quality: Quality): Moves | undefined {
  return [quality, ...(KIN[quality] ?? [])].map((each) => subject[each]).find(Boolean);
}

function ofWhole(whole: Subject, scale: Quality | Mood): Moves | undefined {
  if (!isMood(scale)) return ownQuality(whole, scale);
  if (whole[scale]) return whole[scale];
  const blend = Object.entries(MOODS[scale].blend) as [Quality, number][];
  return Object.assign(
    {},
    ...blend.reverse().map(([quality, weight]) => scaled(whole[quality] ?? {}, weight)),
  ) as Moves;
}

function ofPart(part: Subject, scale: Quality | Mood, general: Moves | undefined): Moves | undefined {
  if (part[scale]) return part[scale];
  // "A faster duration": the quality already says which way this parameter goes.
  const shared = Object.entries(general ?? {}).filter(([key]) => key in (part.amount ?? {}));
  if (shared.length)
    return Object.fromEntries(
      shared.map(([key, move]) => [key, typeof move === 'number' ? Math.sign(move) : move]),
    );
  const kin = isMood(scale) ? undefined : ownQuality(part, scale);
  const magnitude = isMood(scale) ? MOODS[scale].blend.strength : MAGNITUDES[scale];
  const bulk = part.strength ?? part.amount;
  return kin ?? (magnitude && bulk ? scaled(bulk, magnitude) : undefined);
}

/** What more of `scale` does to the part, or else to the whole effect. */
export function movesFor(
  whole: Subject,
  part: Subject | undefined,
  scale: Scale | undefined,
): Moves | undefined {
  if (typeof scale === 'object') return scale;
  if (scale === undefined) return part?.amount;
  const general = ofWhole(whole, scale);
  const own = part && ofPart(part, scale, general);
  // "Bigger eyes" must not enlarge the whole bot.
  return own ?? (part?.words && !part.amount && !part.mention && scale in MAGNITUDES ? undefined : general);
}

/** Every parameter that shapes the subject. */
export function keysOf({ words, color, mention, ...qualities }: Subject): string[] {
  return [...new Set([...Object.values(qualities).flatMap(Object.keys), ...(color ? [color] : [])])];
}
