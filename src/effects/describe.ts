import type { Value } from '../params/spec';
import type { Change } from '../params/values';
import type { Effect } from './guide';

export function labelOf({ guide }: Effect, key: string): string {
  return guide.params[key]?.label ?? key;
}

/** A value in the words that its control uses, without the unit. */
export function describeValue({ spec, guide }: Effect, key: string, value: Value): string {
  if (typeof value === 'object') return value.join(', ');
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (spec[key]?.kind === 'code') return value ? 'custom' : 'stock';
  if (value === '') return spec[key]?.kind === 'color' ? 'auto' : 'none';
  const text = spec[key]?.kind === 'choice' ? guide.params[key]?.options?.[value] : undefined;
  return text ?? String(value).replace(/^(.{31}).{2,}$/su, '$1…');
}

/** The unit as it follows a number: " s", but "%". */
export function unitSuffix({ guide }: Effect, key: string): string {
  const unit = guide.params[key]?.unit ?? '';
  return /^[a-z]/.test(unit) ? ` ${unit}` : unit;
}

/** "Duration 1.96 → 3.2 s" */
export function describeChange(effect: Effect, { key, from, to }: Change): string {
  const [before, after] = [from, to].map((value) => describeValue(effect, key, value));
  return `${labelOf(effect, key)} ${before} → ${after}${unitSuffix(effect, key)}`;
}
