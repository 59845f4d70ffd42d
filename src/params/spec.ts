export type Value = number | boolean | string | readonly string[];
export type Values = Readonly<Record<string, Value>>;

/** Holds when each named parameter is itself live and has one of the listed values, or is above zero. */
export type Condition = Readonly<Record<string, readonly (string | boolean)[] | 'positive'>>;

interface Base<Kind extends string, V extends Value> {
  kind: Kind;
  default: V;
  /** Outside this condition the control is hidden and a patch is rejected. */
  when?: Condition;
}

export interface RangeParam extends Base<'range', number> {
  min: number;
  max: number;
  step: number;
}
export interface ChoiceParam<Option extends string = string> extends Base<'choice', Option> {
  options: readonly Option[];
}
export type ToggleParam = Base<'toggle', boolean>;
/** `#rrggbb`. Where the default is `''`, that value is allowed too and means "suit the theme". */
export type ColorParam = Base<'color', string>;
export type ColorsParam = Base<'colors', readonly string[]>;
export interface TextParam extends Base<'text' | 'code', string> {
  maxLength: number;
}

export type Param = RangeParam | ChoiceParam | ToggleParam | ColorParam | ColorsParam | TextParam;
export type Spec = Readonly<Record<string, Param>>;
export type ValuesOf<S extends Spec> = { readonly [Key in keyof S]: S[Key]['default'] };

export const MAX_COLORS = 6;
export const MAX_CORE_LENGTH = 24_000;

export function range(min: number, max: number, step: number, initial: number, when?: Condition): RangeParam {
  return { kind: 'range', min, max, step, default: initial, when };
}

/** The first option is the default. */
export function choice<const Option extends string>(
  options: readonly [Option, ...Option[]],
  when?: Condition,
): ChoiceParam<Option> {
  return { kind: 'choice', options, default: options[0], when };
}

export function toggle(initial: boolean, when?: Condition): ToggleParam {
  return { kind: 'toggle', default: initial, when };
}

export function color(initial: string, when?: Condition): ColorParam {
  return { kind: 'color', default: initial, when };
}

export function colors(initial: readonly string[], when?: Condition): ColorsParam {
  return { kind: 'colors', default: initial, when };
}

export function text(maxLength: number, when?: Condition): TextParam {
  return { kind: 'text', default: '', maxLength, when };
}

/** Every spec ends with these. An empty `core` is the stock one. */
export const commonParams = {
  paused: toggle(false),
  core: { kind: 'code', default: '', maxLength: MAX_CORE_LENGTH } as TextParam,
};

export function defaultsOf<S extends Spec>(spec: S): ValuesOf<S> {
  return Object.fromEntries(Object.entries(spec).map(([key, param]) => [key, param.default])) as ValuesOf<S>;
}

/** Own keys only, so that `__proto__` or `toString` never passes for a parameter. */
export function paramOf(spec: Spec, key: string): Param | undefined {
  return Object.hasOwn(spec, key) ? spec[key] : undefined;
}
