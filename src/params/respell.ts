import { formatHex } from 'culori';
import { isRecord } from './record';
import { paramOf, type Param, type Spec } from './spec';
import { readTypedNumber } from './typed-number';
import { foldName } from './typed-text';

/** Any CSS colour as `#rrggbb`. The "#" may be left out. */
export function readTypedColor(typed: string): string | undefined {
  return formatHex(foldName(typed).replace(/;$/, ''));
}

/** A list of CSS colours, split outside their brackets. */
export function splitColors(typed: string): string[] {
  return typed.match(/[^\s,;(]+(\([^()]*\))?/g) ?? [];
}

/** `applyPatch` takes hex colours and plain numbers, where people write "tomato" and "0,5". */
function respell(param: Param | undefined, raw: unknown, unit?: string): unknown {
  const respellColor = (item: unknown) => (typeof item === 'string' && readTypedColor(item)) || item;
  if (param?.kind === 'color') return respellColor(raw);
  if (param?.kind === 'colors') {
    const list = typeof raw === 'string' ? splitColors(raw) : raw;
    return Array.isArray(list) ? list.map(respellColor) : raw;
  }
  return param?.kind === 'range' && typeof raw === 'string'
    ? (readTypedNumber(raw, param, unit) ?? raw)
    : raw;
}

export function respellAll(spec: Spec, raw: unknown, unitOf?: (key: string) => string | undefined): unknown {
  if (!isRecord(raw)) return raw;
  const entries = Object.entries(raw);
  return Object.fromEntries(
    entries.map(([key, value]) => [key, respell(paramOf(spec, key), value, unitOf?.(key))]),
  );
}
