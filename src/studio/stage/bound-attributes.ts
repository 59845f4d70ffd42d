import { toAttributes } from '../../params/attributes';
import type { Values } from '../../params/spec';

/** Values to `v-bind` on an effect's element. "^" makes Vue set an attribute even where there is a property, such as `blur`. */
export function boundAttributes(values: Partial<Values>): Record<string, string> {
  const given = Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Values;
  return Object.fromEntries(Object.entries(toAttributes(given)).map(([name, text]) => ['^' + name, text]));
}
