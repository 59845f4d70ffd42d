import type { ChoiceParam, ColorParam, RangeParam, Spec, ToggleParam } from '../params/spec';

/**
 * A list of phrases, parted by commas; Chinese ones need only a space. `(a|b|)` stands for each of its
 * alternatives. Regular English endings (-s, -ing, -ed, -er, -est, -ly, -ness) need no entry.
 */
export type Words = string;

/** What any effect may have more or less of. The tuner knows the words for each. */
export type Quality =
  | 'amount'
  | 'presence'
  | 'strength'
  | 'opacity'
  | 'brightness'
  | 'saturation'
  | 'warmth'
  | 'contrast'
  | 'shine'
  | 'softness'
  | 'size'
  | 'thickness'
  | 'width'
  | 'height'
  | 'length'
  | 'depth'
  | 'spread'
  | 'density'
  | 'roundness'
  | 'speed'
  | 'frequency'
  | 'bounce'
  | 'waviness'
  | 'jitter'
  | 'response'
  /** What "the other way" means when there is no earlier request. */
  | 'turnabout';

/** A feeling that moves several qualities together, unless the effect says how it has it. */
export type Mood =
  | 'energy'
  | 'motion'
  | 'drama'
  | 'clutter'
  | 'luxury'
  | 'play'
  | 'formality'
  | 'dream'
  | 'neon'
  | 'nature'
  | 'gloom';

/**
 * What "more" does to one parameter; "less" does the opposite. A number is a signed weight: it scales a
 * range, steps through a choice, or lightens a colour. Weights under 1 are side effects, which exact
 * values and "off" leave alone. A pair is the value for less and the value for more. `flip` negates.
 */
export type Move = number | boolean | string | readonly [string, string] | { to: number };

type MoveOf<P> = P extends RangeParam
  ? number | { to: number } | 'flip'
  : P extends ChoiceParam<infer Option>
    ? number | Option | readonly [Option, Option]
    : P extends ToggleParam
      ? boolean | 'flip'
      : P extends ColorParam
        ? number | string | readonly [string, string]
        : never;

/** Only the parameters that are live move. When none is, the first one's condition may be turned on. */
export type Moves<S extends Spec = Spec> = { readonly [Key in keyof S]?: MoveOf<S[Key]> };

/** Something that a request can be about, and how it has each quality. */
export type Subject<S extends Spec = Spec> = { readonly [Name in Quality | Mood]?: Moves<S> } & {
  words: Words;
  /** The parameter that takes a colour given to it. */
  color?: keyof S & string;
  /** For a situation, such as background noise: what it asks for when no direction is given. */
  mention?: Moves<S>;
};

/** The ways to speak of one scale. */
export interface ScaleWords {
  /** Nouns: "speed". */
  name?: Words;
  more?: Words;
  less?: Words;
  /** The very end of the scale: "all at once". */
  least?: Words;
  /** Complaints that there is too much: "frantic". */
  excess?: Words;
  /** Complaints that there is too little: "sluggish". */
  lack?: Words;
}

export type Trait<S extends Spec = Spec> = ScaleWords & { moves: Moves<S> };

/** The words that are particular to one effect. Labels, option labels and presets come from its guide. */
export interface Vocabulary<S extends Spec = Spec> {
  whole: Subject<S>;
  parts: readonly Subject<S>[];
  /** Scales that only this effect has. */
  traits: readonly Trait<S>[];
  /** Times between events, where 0 means never and not always. */
  intervals?: readonly (keyof S & string)[];
  /** Other names for parameters. */
  names: { readonly [Key in keyof S]?: Words };
  options: {
    readonly [Key in keyof S]?: S[Key] extends ChoiceParam<infer Option>
      ? { readonly [Name in Option]?: Words }
      : never;
  };
}
