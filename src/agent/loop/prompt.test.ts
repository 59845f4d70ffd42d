import fc from 'fast-check';
import { expect, it } from 'vitest';
import { effectIds, effects } from '../../effects/registry';
import { applyPatch, readValues } from '../../params/apply-patch';
import { APIS, mockedModel } from '../testing/model-turn';
import { transition } from './transition';

const OK = [{ text: 'Yes.' }];

it.each(effectIds)('keeps the cached prefix of %s byte-identical', async (library) => {
  const { ask, mock } = await mockedModel('anthropic', OK);
  await ask({ library });
  const { last } = await ask({
    library,
    params: { core: 'my core', paused: true },
    locked: ['paused'],
    coreError: 'Line 1: no',
  });
  const [first, second] = mock.requests.map(({ body }) => body);
  expect(JSON.stringify([second.tools, second.system])).toBe(JSON.stringify([first.tools, first.system]));
  expect(last.usage.cacheReadTokens).toBeGreaterThan(512);
  expect(first.system[0].text).toContain(effects[library].stockCore.trim());
  expect(Object.keys(first.tools[0].input_schema.properties.patch.properties)).toEqual(
    Object.keys(effects[library].spec),
  );
  expect(second.messages[0].content[0].text).toMatch(
    /"paused":true.*"inert":.*"locked":\["paused"\].*my core.*Line 1: no.*calmer$/s,
  );
});

it('has the documented defaults, and spares an older model adaptive thinking', async () => {
  const { ask, mock } = await mockedModel('anthropic', OK);
  await ask();
  expect(mock.requests[0].body).toMatchObject({
    model: 'claude-opus-5',
    max_tokens: 32_000,
    thinking: { type: 'adaptive' },
    output_config: { effort: 'medium' },
    tools: [{ name: 'set_params', eager_input_streaming: true }],
  });
  const older = await mockedModel('anthropic', OK, { SHEEN_MODEL: 'claude-haiku-4-5-20251001' });
  expect((await older.ask()).last.type).toBe('done');
});

it.each(APIS)('sends %s the last eight turns as text, and only the newest images', async (api) => {
  const { ask, mock } = await mockedModel(api, OK);
  const images = (data) => [{ media_type: 'image/png', data }];
  const earlier = Array.from({ length: 12 }, (_, turn) => [
    { role: 'user', text: `ask ${turn}`, images: images('T0xE') },
    { role: 'agent', text: turn % 2 ? '' : 'half \ud83c' },
  ]);
  await ask({ messages: [...earlier.flat(), { role: 'user', text: '', images: images('TkVX') }] });
  const sent = mock.requests[0].body.messages.filter(({ role }) => role !== 'system');
  expect(sent).toHaveLength(17);
  expect(sent[0]).toEqual({ role: 'user', content: 'ask 4' });
  expect(JSON.stringify(sent)).toContain('TkVX');
  expect(JSON.stringify(sent)).not.toContain('T0xE');
});

it.each(effectIds)('gets from any look of %s to any other without a rejected key', (id) => {
  const { spec } = effects[id];
  const valueOf = (param) =>
    fc.constantFrom(
      ...(param.options ?? (param.kind === 'toggle' ? [true, false] : [param.min, param.max, param.default])),
    );
  const look = fc
    .record(Object.fromEntries(Object.entries(spec).map(([key, param]) => [key, valueOf(param)])))
    .map((raw) => readValues(spec, raw).values);
  fc.assert(
    fc.property(look, look, (from, to) => {
      const reached = transition(spec, from, to).reduce(
        (values, patch) => applyPatch(spec, values, patch).values,
        from,
      );
      expect(reached).toEqual(to);
    }),
    { seed: 5, numRuns: 40 },
  );
});
