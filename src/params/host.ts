import { applyPatch } from './apply-patch';
import { coerce } from './coerce';
import { isRecord } from './record';
import { color, range, text, type Spec } from './spec';

export type Theme = 'dark' | 'light';

/** The component that an effect is tried on. */
export interface Host {
  width: number;
  height: number;
  /** Clockwise from the top left, in px. */
  radii: readonly [number, number, number, number];
  text: string;
  /** A hex colour, or `''` for the theme's surface. */
  fill: string;
}

export const hostSpec = {
  width: range(16, 1600, 1, 320),
  height: range(16, 1200, 1, 120),
  text: text(200),
  fill: color(''),
} satisfies Spec;

export const cornerParam = range(0, 9999, 1, 0);

/** The usable fields of a host from outside, and a note on each that was changed or skipped. */
export function readHost(raw: unknown): { host: Partial<Host>; notes: string[] } {
  if (!isRecord(raw)) return { host: {}, notes: raw == null ? [] : ['Skipped host: it must be an object.'] };
  const { radii: rawRadii, ...fields } = raw;
  const { applied, adjusted, rejected } = applyPatch(hostSpec, {}, fields);
  const notes = [
    ...adjusted.map(({ key, reason }) => `Changed host.${key}: ${reason}.`),
    ...rejected.map(({ key, reason }) => `Skipped host.${key}: it ${reason}.`),
  ];
  const host: Partial<Host> = { ...applied };
  if (rawRadii === undefined) return { host, notes };

  const given: unknown[] = Array.isArray(rawRadii) ? rawRadii : Array(4).fill(rawRadii);
  const radii = given.length === 4 ? given.map((radius) => coerce(cornerParam, radius)) : [undefined];
  if (radii.includes(undefined)) notes.push('Skipped host.radii: it must be one number or four.');
  else {
    host.radii = radii as unknown as Host['radii'];
    if (radii.some((radius, at) => radius !== Number(given[at]))) {
      notes.push(`Changed host.radii: fitted to ${radii.join(', ')}.`);
    }
  }
  return { host, notes };
}
