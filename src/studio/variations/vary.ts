import type { Effect } from '../../effects/guide';
import { applyPatch, readValues } from '../../params/apply-patch';
import { isLive } from '../../params/conditions';
import { clamp } from '../../params/math';
import type { RangeParam, Value, Values } from '../../params/spec';
import { changesBetween } from '../../params/values';

const VARIATION_COUNT = 6;

/** `pull` is how far towards a preset, `wander` the jitter as a share of a range, `leap` the odds of a new choice. */
const REACHES = {
  near: { pull: 0.45, wander: 0.2, leap: 0.3 },
  far: { pull: 0.9, wander: 0.32, leap: 0.8 },
};
export type Reach = keyof typeof REACHES;

const TRIES = 12;
/** How far past the presets' own span a value may go, as a share of its range. */
const MARGIN = 0.15;

function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => ((state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x6d2b79f5) >>> 0) / 2 ** 32;
}

/**
 * Neighbours of a look. Each leans towards a different built-in preset and wanders a little, within the
 * span that the presets cover, since values picked anywhere in their ranges seldom look good together.
 */
export function vary(
  { spec, guide }: Effect,
  values: Values,
  locked: readonly string[],
  reach: Reach,
  seed: number,
): Values[] {
  const { pull, wander, leap } = REACHES[reach];
  const random = seededRandom(seed);
  const presets = guide.presets.map((preset) => readValues(spec, preset.values).values);
  // What the user typed, such as a list of their own colours, is never replaced.
  const isTyped = (key: string) => ['text', 'colors'].includes(spec[key]!.kind);
  const free = Object.keys(spec).filter(
    (key) => !guide.params[key]?.steady && !isTyped(key) && !locked.includes(key),
  );
  const usesOwnColors = Object.keys(spec).some(
    (key) => spec[key]!.kind === 'colors' && isLive(spec, values, key),
  );

  function varyNumber(key: string, { min, max, step }: RangeParam, towards: number): number {
    const now = values[key] as number;
    const known = [now, ...presets.map((preset) => preset[key] as number)];
    const margin = Math.max(step, (max - min) * MARGIN);
    const jitter = (random() * 2 - 1) * Math.max(step, (max - min) * wander) * +(random() < 0.55);
    const next = now + (towards - now) * pull + jitter;
    // A change too small to see would only lengthen the exported code.
    if (Math.abs(next - now) < (max - min) * 0.05) return now;
    return clamp(next, Math.min(...known) - margin, Math.max(...known) + margin);
  }

  function neighbour(towards: Values): Values {
    const patch: Record<string, Value> = {};
    for (const key of free) {
      const param = spec[key]!;
      const [leaps, pick] = [random() < leap, random()];
      const palettes = Object.keys(guide.params[key]?.swatches ?? {});
      // Brand colours are a given, unless the user asks to go far.
      const isColor = palettes.length || param.kind === 'color';
      if (param.kind === 'range') patch[key] = varyNumber(key, param, towards[key] as number);
      else if (!leaps || (isColor && usesOwnColors && reach === 'near')) continue;
      else patch[key] = palettes[Math.floor(pick * palettes.length)] ?? towards[key]!;
    }
    return applyPatch(spec, values, patch).values;
  }

  const first = Math.floor(random() * presets.length);
  const found: Values[] = [];
  for (let at = 0; at < VARIATION_COUNT; at++) {
    const isNew = (look: Values) =>
      [values, ...found].every((other) => changesBetween(other, look).length > 1);
    let look = neighbour(presets[(first + at) % presets.length]!);
    for (let tries = 1; tries < TRIES && !isNew(look); tries++)
      look = neighbour(presets[(first + at + tries) % presets.length]!);
    found.push(look);
  }
  return found;
}
