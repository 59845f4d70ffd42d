import type { Host, Theme } from '../params/host';
import type { ChoiceParam, Spec, Values, ValuesOf } from '../params/spec';
import type { Vocabulary } from './vocabulary';

export interface ParamGuide {
  /** Unique within the effect: it names the control and heads its line in a change list. */
  label: string;
  /** One short sentence on what a designer will see change. */
  hint: string;
  /** Controls appear in the guide's order, under these headings. */
  group: string;
  unit?: 's' | 'ms' | 'px' | '%' | '°' | '×';
  options?: Readonly<Record<string, string>>;
  /** For a choice of named palettes: each one's colours, shown as swatches. */
  swatches?: Readonly<Record<string, readonly string[]>>;
  /** Variations leave it alone: it says what the effect is for, not how it looks. */
  steady?: boolean;
}

export interface Preset<V = Values> {
  name: string;
  /** Differences from the defaults. */
  values: Partial<V>;
}

/** A piece of example content for exported code, free of any DOM. */
export interface MarkupNode {
  tag: string;
  attributes?: Readonly<Record<string, string>>;
  /** CSS properties in kebab case. */
  style?: Readonly<Record<string, string>>;
  children?: readonly (MarkupNode | string)[];
}

/** Everything said about an effect in words. Embeds never import it. */
export interface Guide<S extends Spec = Spec> {
  label: string;
  /** A few words for the effect list. */
  tagline: string;
  /** A paragraph for the agent and the docs: what the effect is, and what makes it look good. */
  summary: string;
  params: {
    readonly [Key in keyof S]: S[Key] extends ChoiceParam<infer Option>
      ? ParamGuide & { options: Readonly<Record<Option, string>> }
      : ParamGuide;
  };
  /** At least six. */
  presets: readonly Preset<ValuesOf<S>>[];
  /** Requests offered in an empty chat. */
  examples: readonly string[];
  /** The core's contract: its signature, its result, and every uniform and helper that it may use. */
  coreContract: string;
  /** The sample component for these values, before the user's own changes. */
  host(values: ValuesOf<S>): Host;
  /** What to call the user's own picture ("Logo"), where the effect shows one with these values. */
  picture?(values: ValuesOf<S>): string | undefined;
  /** It draws relative to its own box, so exported code shrinks that to the content, as on the stage. */
  hugsContent?: boolean;
  /** What an exported snippet puts inside the element. */
  content(values: ValuesOf<S>, host: Host, theme: Theme): readonly MarkupNode[];
}

/** The part of an effect that runs anywhere: no DOM and no WebGL. */
export interface Effect<S extends Spec = Spec> {
  spec: S;
  guide: Guide<S>;
  stockCore: string;
  /** The built-in tuner's words for this effect, which no first screen needs. */
  loadVocabulary?: () => Promise<{ vocabulary: Vocabulary<S> }>;
}

/** Checks the guide against its spec, then forgets the keys so that all effects share a type. */
export function defineEffect<S extends Spec>(effect: Effect<S>): Effect {
  return effect as unknown as Effect;
}

export const commonGuides = {
  paused: { label: 'Paused', hint: 'Holds the current frame.', group: 'Motion', steady: true },
  core: {
    label: 'Core',
    hint: 'The GLSL function at the heart of the effect. Empty is the stock one.',
    group: 'Core',
    steady: true,
  },
} satisfies Record<string, ParamGuide>;
