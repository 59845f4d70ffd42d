import type { Value, Values } from './spec';

export function attributeName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => '-' + letter.toLowerCase());
}

/** Switches are written out as "true" and "false", since some are on by default. */
export function toAttributes(values: Values): Record<string, string> {
  const write = (value: Value) => (typeof value === 'object' ? value.join(' ') : String(value));
  return Object.fromEntries(Object.entries(values).map(([key, value]) => [attributeName(key), write(value)]));
}
