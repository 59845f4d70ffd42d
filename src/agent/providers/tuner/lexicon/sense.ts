import type { Preset } from '../../../../effects/guide';
import type { Mood, Moves, Quality, Subject } from '../../../../effects/vocabulary';
import type { Operator } from '../language/grammar';

/** Something that can be more or less: a shared quality or mood, or an effect's own moves. */
export type Scale = Quality | Mood | Moves;

export type Unit = 's' | 'ms' | 'px' | '%' | '°' | '×' | '';

export interface Quantity {
  value: number;
  unit: Unit;
  /** "Double" and "half" scale what is there now, even where the parameter is itself a factor. */
  isRatio?: boolean;
}

/** One thing that a word or phrase can mean. */
export type Sense =
  | { kind: 'operator'; operator: Operator }
  | { kind: 'adjective'; scale: Scale; sign: 1 | -1; isComplaint: boolean; isAbsolute?: boolean }
  | { kind: 'noun'; scale: Scale }
  /** `key` marks a part that is one parameter, called by name; `namesake`, a wider part with the name of one. */
  | { kind: 'part'; part: Subject; key?: string; namesake?: Subject }
  | { kind: 'option'; moves: Moves }
  | { kind: 'preset'; preset: Preset }
  | { kind: 'color'; hex: string }
  | { kind: 'shade'; lightness: number }
  | { kind: 'number'; quantity: Quantity }
  | { kind: 'filler' | 'foreign' | 'offTopic' | 'unknown' };

export type SenseOf<Kind extends Sense['kind']> = Extract<Sense, { kind: Kind }>;
