import { formatHex, parse } from 'culori';
import { paramOf, type Spec } from '../params/spec';

/** Any CSS colour as `#rrggbb`. */
export function toHex(text: string): string | undefined {
  const color = parse(text.trim().toLowerCase());
  return color && color.alpha !== 0 ? formatHex(color) : undefined;
}

const respell = (raw: unknown) => (typeof raw === 'string' ? (toHex(raw) ?? raw) : raw);

/** `applyPatch` takes colours as hex only. What is no colour stays as it is, to be rejected there. */
export function withHexColors(spec: Spec, patch: Readonly<Record<string, unknown>>): Record<string, unknown> {
  const convert = (key: string, raw: unknown) => {
    const kind = paramOf(spec, key)?.kind;
    if (kind !== 'colors') return kind === 'color' ? respell(raw) : raw;
    const list = typeof raw === 'string' ? raw.match(/[^\s,(]+(\([^()]*\))?/g) : raw;
    return Array.isArray(list) ? list.map(respell) : raw;
  };
  return Object.fromEntries(Object.entries(patch).map(([key, raw]) => [key, convert(key, raw)]));
}
