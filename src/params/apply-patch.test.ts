import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { effectIds, effects } from '../effects/registry';
import { applyPatch, readValues } from './apply-patch';
import { snap } from './coerce';
import { enablingPatch, isLive } from './conditions';
import { defaultsOf, range } from './spec';

const SEEDED = { seed: 20270104, numRuns: 300 };

function plausibleValue(param) {
  if (param.kind === 'range') return fc.double({ min: param.min - 10, max: param.max + 10, noNaN: true });
  if (param.kind === 'choice') return fc.constantFrom(...param.options);
  return fc.constantFrom(param.default, true, false, '#73e', ['#123456', 'ABCDEF']);
}

function patchesFor(spec) {
  const fields = Object.entries(spec).map(([key, param]) => [
    key,
    fc.oneof({ arbitrary: plausibleValue(param), weight: 4 }, fc.anything({ withNullPrototype: true })),
  ]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: [] });
}

describe.each(effectIds)('any patch for %s', (id) => {
  const { spec } = effects[id];
  const states = patchesFor(spec).map((patch) => readValues(spec, patch).values);
  const holds = (patches, check) => fc.assert(fc.property(states, patches, check), SEEDED);

  test('leaves every value in range and on a step, and never throws', () => {
    holds(fc.oneof(patchesFor(spec), fc.anything()), (state, patch) => {
      const { values } = applyPatch(spec, state, patch);
      expect(Object.keys(values)).toEqual(Object.keys(spec));
      for (const [key, param] of Object.entries(spec)) {
        if (param.kind === 'choice') expect(param.options).toContain(values[key]);
        if (param.kind !== 'range') continue;
        const steps = (values[key] - param.min) / param.step;
        expect(values[key] >= param.min && values[key] <= param.max).toBe(true);
        expect(steps).toBeCloseTo(Math.round(steps), 5);
      }
    });
  });

  test('is idempotent', () => {
    holds(patchesFor(spec), (state, patch) => {
      const { values, applied } = applyPatch(spec, state, patch);
      expect(applyPatch(spec, values, patch).values).toEqual(values);
      expect(applyPatch(spec, state, applied)).toEqual({ values, applied, adjusted: [], rejected: [] });
    });
  });

  test('gives the same result in any key order', () => {
    holds(patchesFor(spec), (state, patch) => {
      const reversed = Object.fromEntries(Object.entries(patch).reverse());
      expect(applyPatch(spec, state, reversed)).toEqual(applyPatch(spec, state, patch));
    });
  });

  test('can bring any parameter to life', () => {
    holds(fc.constantFrom(...Object.keys(spec)), (state, key) => {
      const { values } = applyPatch(spec, state, enablingPatch(spec, state, key));
      expect(isLive(spec, values, key)).toBe(true);
    });
  });
});

describe('applyPatch', () => {
  const { spec } = effects.beam;
  const apply = (patch, options) => applyPatch(spec, defaultsOf(spec), patch, options);

  test('counts steps from the minimum, without float dust', () => {
    expect(snap(range(0, 2, 0.01, 1), 1.37)).toBe(1.37);
    expect([1.2, 2.6, 99].map((value) => snap(range(1, 6, 2, 1), value))).toEqual([1, 3, 5]);
  });

  test('judges a condition on the patched state', () => {
    expect(apply({ spikes: 1, size: 'line' }).applied).toEqual({ size: 'line', spikes: 1 });
    expect(apply({ spikes: 1 }).rejected).toEqual([
      { key: 'spikes', code: 'inert', reason: 'applies only when size is line' },
    ]);
  });

  test('applies the valid part of a bad patch', () => {
    const patch = JSON.parse('{"__proto__":{"x":1},"what":1,"duration":null,"active":3,"strength":1e99}');
    const { applied, adjusted, rejected } = apply(patch);
    expect(applied).toEqual({ strength: 100 });
    expect(adjusted).toEqual([{ key: 'strength', value: 100, reason: 'lowered to the maximum, 100' }]);
    expect(rejected.map(({ code }) => code)).toEqual(['unknown', 'invalid', 'invalid', 'unknown']);
  });

  test('leaves a locked key alone, and with it what depends on that key', () => {
    expect(apply({ size: 'line', spikes: 1, strength: '40' }, { locked: ['size'] }).applied).toEqual({
      strength: 40,
    });
  });
});
