import { describe, expect, test } from 'vitest';
import { effectIds, effects } from '../../../effects/registry';
import { defaultsOf } from '../../../params/spec';
import { tuner } from '.';
import { ask } from './testing/ask';
import { loadRequests, scoreRequest } from './testing/request-set';

test('meets every request of the set', async () => {
  const requests = loadRequests();
  const scores = await Promise.all(requests.map((request) => scoreRequest(request, tuner)));
  const misses = scores.filter(({ passed }) => !passed).map(({ request, patch }) => [request.text, patch]);
  expect(misses).toEqual([]);
  expect(new Set(requests.map(({ library }) => library)).size).toBe(effectIds.length);
});

test('the scorer fails a wrong direction, and a change where none is allowed', async () => {
  for (const outcome of [{ duration: 'up' as const }, {}]) {
    const score = await scoreRequest({ library: 'beam', text: 'faster', expect: [outcome] }, tuner);
    expect(score.passed).toBe(false);
  }
});

describe.each(effectIds)('%s', (id) => {
  const { spec, guide } = effects[id];
  const valuesAfter = async (text: string) => ({ ...defaultsOf(spec), ...(await ask(id, text)).patch });

  test.each(guide.examples)('understands all of its example “%s”', async (example) => {
    const { patch, reply } = await ask(id, example);
    expect(patch).not.toEqual({});
    expect(reply).not.toMatch(/did not understand|no control|没有听懂|没有对应/);
  });

  test('sets every range by its label', async () => {
    for (const [key, param] of Object.entries(spec)) {
      if (param.kind !== 'range') continue;
      const text = `set ${guide.params[key]!.label} to ${param.max}`;
      expect(await valuesAfter(text), text).toMatchObject({ [key]: param.max });
    }
  });

  test('picks every option by its label', async () => {
    for (const [key, { label, options = {} }] of Object.entries(guide.params)) {
      for (const [option, name] of Object.entries(options)) {
        if (/^(\d|custom)$/.test(option)) continue;
        const text = `${label}: ${name}`;
        expect(await valuesAfter(text), text).toMatchObject({ [key]: option });
      }
    }
  });

  test('applies every preset by its name', async () => {
    for (const { name, values } of guide.presets) {
      expect(await valuesAfter(`use the ${name} preset`), name).toEqual({ ...defaultsOf(spec), ...values });
    }
  });
});
