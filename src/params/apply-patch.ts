import { coerce } from './coerce';
import { describeCondition, isLive } from './conditions';
import { isRecord } from './record';
import { defaultsOf, MAX_COLORS, paramOf, type Param, type Spec, type Value, type Values } from './spec';

export interface Adjustment {
  key: string;
  value: Value;
  reason: string;
}

export interface Rejection {
  key: string;
  code: 'unknown' | 'invalid' | 'inert' | 'locked';
  reason: string;
}

export interface PatchResult {
  values: Values;
  /** Every accepted key with its final value, adjusted ones included. */
  applied: Values;
  adjusted: Adjustment[];
  rejected: Rejection[];
}

export interface PatchOptions {
  locked?: readonly string[];
  /** For whole looks, which also carry the values of hidden controls. */
  keepInert?: boolean;
}

/** What a parameter accepts, as the end of a sentence. */
export function describeAccepted(param: Param): string {
  switch (param.kind) {
    case 'range':
      return `a number from ${param.min} to ${param.max} in steps of ${param.step}`;
    case 'choice':
      return `one of ${param.options.join(', ')}`;
    case 'toggle':
      return 'true or false';
    case 'color':
      return param.default ? 'a hex colour' : 'a hex colour, or empty to suit the theme';
    case 'colors':
      return `1 to ${MAX_COLORS} hex colours`;
    default:
      return `text of at most ${param.maxLength} characters`;
  }
}

/** Another spelling of the same value is no adjustment. */
function adjustmentReason(param: Param, raw: unknown, value: Value): string | undefined {
  if (param.kind === 'colors') {
    const count = Array.isArray(raw) ? raw.length : String(raw).match(/[^\s,]+/g)!.length;
    return count > MAX_COLORS ? `cut to the first ${MAX_COLORS} colours` : undefined;
  }
  if (param.kind !== 'range' || Math.abs(Number(raw) - Number(value)) < 1e-9) return undefined;
  if (Number(raw) < param.min) return `raised to the minimum, ${param.min}`;
  if (Number(raw) > param.max) return `lowered to the maximum, ${param.max}`;
  return `rounded to a step of ${param.step}`;
}

/** The one way to write parameter state. Pure, and never throws, whatever `patch` is. */
export function applyPatch(
  spec: Spec,
  current: Values,
  patch: unknown,
  { locked = [], keepInert = false }: PatchOptions = {},
): PatchResult {
  const entries = isRecord(patch) ? Object.entries(patch) : [];
  entries.sort(([a], [b]) => (a < b ? -1 : 1));

  const rejected: Rejection[] = [];
  const candidates: { key: string; param: Param; raw: unknown; value: Value }[] = [];
  for (const [key, raw] of entries) {
    const param = paramOf(spec, key);
    const value = param && coerce(param, raw);
    if (!param) rejected.push({ key, code: 'unknown', reason: 'is not a parameter of this effect' });
    else if (locked.includes(key)) rejected.push({ key, code: 'locked', reason: 'is locked' });
    else if (value !== undefined) candidates.push({ key, param, raw, value });
    else rejected.push({ key, code: 'invalid', reason: `must be ${describeAccepted(param)}` });
  }

  // Conditions are judged on the patched state, so that key order cannot matter.
  const patched = { ...current, ...Object.fromEntries(candidates.map(({ key, value }) => [key, value])) };
  const applied: Record<string, Value> = {};
  const adjusted: Adjustment[] = [];
  for (const { key, param, raw, value } of candidates) {
    if (param.when && !keepInert && !isLive(spec, patched, key)) {
      rejected.push({ key, code: 'inert', reason: `applies only when ${describeCondition(param.when)}` });
      continue;
    }
    applied[key] = value;
    const reason = adjustmentReason(param, raw, value);
    if (reason) adjusted.push({ key, value, reason });
  }
  return { values: { ...current, ...applied }, applied, adjusted, rejected };
}

/** A whole look from outside: what is missing or unusable takes its default. */
export function readValues(spec: Spec, raw: unknown): PatchResult {
  return applyPatch(spec, defaultsOf(spec), raw, { keepInert: true });
}
