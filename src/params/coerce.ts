import { clamp } from './math';
import { MAX_COLORS, type Param, type RangeParam, type Value } from './spec';

/** Clamps, then snaps to the step counted from `min`. */
export function snap({ min, max, step }: RangeParam, value: number): number {
  const lastStep = Math.floor((max - min) / step + 1e-9);
  const steps = clamp(Math.round((value - min) / step + 1e-9), 0, lastStep);
  return +(min + steps * step).toFixed(6) + 0;
}

function readHex(raw: unknown): string | undefined {
  const digits = typeof raw === 'string' && /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(raw.trim())?.[1];
  if (digits) return '#' + (digits.length === 3 ? digits.replace(/./g, '$&$&') : digits).toLowerCase();
}

/** The nearest value that `param` can hold, or undefined where `raw` is not of its kind. */
export function coerce(param: Param, raw: unknown): Value | undefined {
  const word = typeof raw === 'object' ? undefined : String(raw).trim().toLowerCase();
  switch (param.kind) {
    case 'range':
      return word && isFinite(+word) ? snap(param, +word) : undefined;
    case 'choice':
      return param.options.find((option) => option.toLowerCase() === word);
    case 'toggle':
      return word === 'true' || (word === 'false' ? false : undefined);
    case 'color':
      return word === '' && !param.default ? '' : readHex(raw);
    case 'colors': {
      const list: unknown = typeof raw === 'string' ? raw.match(/[^\s,]+/g) : raw;
      const hexes = Array.isArray(list) ? Array.from(list.slice(0, MAX_COLORS), readHex) : [];
      return hexes.length && hexes.every((hex) => hex !== undefined) ? hexes : undefined;
    }
    default:
      return typeof raw === 'string' && raw.length <= param.maxLength ? raw : undefined;
  }
}
