import type { Quantity, Unit } from '../lexicon/sense';

const UNITS: readonly [Unit, RegExp][] = [
  ['ms', /^(ms|msec|milliseconds?|毫秒)$/],
  ['s', /^(s|secs?|seconds?|秒钟?)$/],
  ['px', /^(px|pixels?|pt|个?像素)$/],
  ['%', /^(%|percent|per cent|pct)$/],
  ['°', /^(°|deg|degrees?|度)$/],
  ['×', /^(x|×|times|倍)$/],
];
const UNIT = `(?:${UNITS.map(([, { source }]) => source.slice(2, -2)).join('|')})(?![a-z])`;

/** Digits with their unit. A comma is a decimal mark only before one or two digits. */
export const NUMBER = String.raw`(?:(?<![a-z\d])[-+])?(?:\d{1,3},\d{3}(?!\d)|\d+(?:\.\d+|,\d\d?(?!\d))?|\.\d+)(?:\s?${UNIT})?`;

export function readQuantity(text: string): Quantity {
  const [, digits = '', suffix = ''] = /^([-+\d.,]+)\s?(.*)$/.exec(text) ?? [];
  const value = Number(digits.replace(/,(?=\d{3})/, '').replace(',', '.'));
  return { value, unit: UNITS.find(([, pattern]) => pattern.test(suffix))?.[0] ?? '' };
}
