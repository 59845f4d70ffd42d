import { describe, expect, test } from 'vitest';
import { applyPatch, readValues } from '../params/apply-patch';
import { defaultsOf } from '../params/spec';
import { effectIds, effects } from './registry';

describe.each(effectIds)('%s', (id) => {
  const { spec, guide } = effects[id];

  test('has defaults that its own spec accepts unchanged', () => {
    expect(readValues(spec, defaultsOf(spec))).toMatchObject({ adjusted: [], rejected: [] });
  });

  test('has a different label for each parameter', () => {
    const labels = Object.values(guide.params).map(({ label }) => label);
    expect(new Set(labels).size).toBe(Object.keys(spec).length);
  });

  test('has six or more different presets that apply as written', () => {
    const results = guide.presets.map(({ values }) => applyPatch(spec, defaultsOf(spec), values));
    for (const result of results) expect(result).toMatchObject({ adjusted: [], rejected: [] });
    expect(new Set(results.map(({ values }) => JSON.stringify(values))).size).toBe(results.length);
    expect(results.length).toBeGreaterThanOrEqual(6);
  });
});
