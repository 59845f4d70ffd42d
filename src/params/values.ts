import type { Spec, Value, Values } from './spec';

export interface Change {
  key: string;
  from: Value;
  to: Value;
}

export function sameValue(a: Value | undefined, b: Value | undefined): boolean {
  return typeof a === 'object' && typeof b === 'object' ? a.join() === b.join() : a === b;
}

export function changesBetween(before: Values, after: Values): Change[] {
  return Object.entries(after).flatMap(([key, to]) => {
    const from = before[key];
    return from === undefined || sameValue(from, to) ? [] : [{ key, from, to }];
  });
}

export function withoutDefaults(spec: Spec, values: Values): Values {
  return Object.fromEntries(
    Object.entries(values).filter(([key, value]) => !sameValue(value, spec[key]?.default)),
  );
}
