import type { EffectRenderer } from '../gl/renderer';
import { toAttributes } from '../params/attributes';
import type { Values } from '../params/spec';
import { SETTINGS } from './settings';

export type Props = Readonly<Record<string, unknown>>;

/** The props of a wrapper that are the effect's own. */
export function propNames({ spec, inputs = [] }: EffectRenderer): string[] {
  return [...Object.keys({ ...spec, ...SETTINGS }), ...inputs];
}

/**
 * Vue and React assign a prop to the DOM property of that name if there is one, and `blur` is one.
 * HTML ignores the case of an attribute, so a capital makes both write attributes, on a server too.
 */
export function attributesOf(names: readonly string[], props: Props): Record<string, string> {
  const isWritable = (value: unknown) => value != null && (typeof value !== 'object' || Array.isArray(value));
  const values = names.filter((name) => isWritable(props[name])).map((name) => [name, props[name]]);
  const attributes = Object.entries(toAttributes(Object.fromEntries(values) as Values));
  return Object.fromEntries(attributes.map(([name, text]) => [name[0]!.toUpperCase() + name.slice(1), text]));
}

/** An input such as a stream has no attribute. One that is left out stays free to be set by hand. */
export function setInputs(element: HTMLElement, inputs: readonly string[], now: Props, before: Props): void {
  for (const name of inputs) if (now[name] !== before[name]) Reflect.set(element, name, now[name]);
}
