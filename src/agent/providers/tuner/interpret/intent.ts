import type { Preset } from '../../../../effects/guide';
import type { Moves } from '../../../../effects/vocabulary';
import type { Quantity } from '../lexicon/sense';
import type { Phrase } from '../read/phrase';

export type Amount =
  | { mode: 'steps'; steps: number }
  | { mode: 'limit' }
  /** `to` is an exact value; `by` and a factor go in the intent's direction. */
  | { mode: 'to' | 'by'; quantity: Quantity };

/** Where two intents want one parameter, the more specific one has it. */
export const RANK = { vague: -1, hedge: 0, mood: 1, quality: 2, part: 3, exact: 4 };

export interface MoveIntent {
  kind: 'move';
  moves: Moves;
  direction: number;
  amount: Amount;
  rank: number;
  /** A hidden parameter is plainly meant, so its condition may be turned on. */
  mayEnable: boolean;
  phrase?: Phrase;
}

export type Intent =
  | MoveIntent
  | { kind: 'color'; key: string; colors: readonly string[]; mode: 'set' | 'add' | 'remove' }
  | { kind: 'preset'; preset: Preset }
  /** Without keys: all of them. */
  | { kind: 'reset'; keys?: readonly string[] }
  | { kind: 'keep'; keys: readonly string[]; isBroad: boolean; fallback?: Intent }
  | { kind: 'explain'; keys: readonly string[] }
  /** "More", "the other way": the last request again, in this direction. */
  | { kind: 'follow'; direction: number; amount: Amount; fallback?: Intent; needsComplaint?: boolean }
  | { kind: 'help' | 'presets' | 'surprise' | 'praise' | 'noHistory' | 'noUndo' }
  | { kind: 'unclear' | 'unsupported'; text: string };

export type IntentOf<Kind extends Intent['kind']> = Intent & { kind: Kind };

export function ofKind<Kind extends Intent['kind']>(intents: readonly Intent[], kind: Kind) {
  return intents.filter((intent) => intent.kind === kind) as IntentOf<Kind>[];
}

/** One ordinary step. */
export function nudge(moves: Moves, direction: number, rank: number): MoveIntent {
  return { kind: 'move', moves, direction, amount: { mode: 'steps', steps: 1 }, rank, mayEnable: false };
}
