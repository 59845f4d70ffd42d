import { describe, expect, it } from 'vitest';
import { setParams } from '../testing/mock-model';
import { APIS, mockedModel } from '../testing/model-turn';

const HALF = ['{"patch":{"size":"line","spikes":2,"colorVariant":"custom","colors":["#123456"],"duration":3'];
const AT_ONCE = { 'retry-after': '0' };

async function expectTakenBack(api, ending, code) {
  const { ask, mock } = await mockedModel(api, [{ calls: HALF, ...ending }]);
  const { patches, changed, last } = await ask();
  expect(patches[0]).toEqual({ size: 'line' });
  expect(changed).toEqual({});
  expect(last).toMatchObject({ type: 'error', code, message: expect.stringContaining('taken back') });
  expect(last.usage.costUsd).toBeGreaterThan(0);
  expect(mock.requests).toHaveLength(1);
}

it.each([
  ['model_context_window_exceeded', 'context_limit'],
  ['schema_enforcement_failed', 'invalid_response'],
  ['a_reason_from_the_future', 'invalid_response'],
])('takes values back after the stop reason %s', (stop, code) =>
  expectTakenBack('anthropic', { stop }, code),
);

describe.each(APIS)('a failure on %s', (api) => {
  it.each([
    [{ stop: 'max_tokens' }, 'output_limit'],
    [{ stop: 'refusal' }, 'refused'],
    [{ ends: 'early' }, 'cut_off'],
    [{ ends: 'reset' }, 'cut_off'],
    [{ ends: 'error' }, 'model_busy'],
  ])('takes values back after %j', (ending, code) => expectTakenBack(api, ending, code));

  it('keeps what an earlier, whole call changed', async () => {
    const { ask } = await mockedModel(api, [setParams({ strength: 400 }), { calls: HALF, ends: 'early' }]);
    expect((await ask()).changed).toEqual({ strength: 100 });
  });

  it('marks a text that hit the output limit, and refuses an empty answer', async () => {
    const { ask } = await mockedModel(api, [{ text: 'Bloom is', stop: 'max_tokens' }, { text: ' ' }]);
    expect(await ask()).toMatchObject({ text: 'Bloom is', last: { type: 'done', truncated: true } });
    expect((await ask()).last).toMatchObject({ type: 'error', code: 'invalid_response' });
  });

  it.each([
    [{ status: 529, headers: AT_ONCE }, 'model_busy', 3],
    [{ status: 429, headers: AT_ONCE }, 'model_busy', 3],
    [{ status: 429, headers: { 'retry-after': '3600' } }, 'model_busy', 1],
    [{ status: 429, message: 'You have reached your spend limit' }, 'model_spend_limit', 1],
    [{ status: 500, headers: AT_ONCE }, 'model_failed', 3],
    [{ status: 404 }, 'model_not_found', 1],
    [{ status: 400, message: 'prompt is too long' }, 'context_limit', 1],
    [{ status: 400, message: 'gemma does not support tools' }, 'model_rejected', 1],
    [{ status: 307, headers: { location: '/v1/messages' } }, 'model_unreachable', 1],
  ])('explains %j, at no cost', async (answer, code, attempts) => {
    const { ask, mock } = await mockedModel(api, [answer]);
    const { last } = await ask();
    expect(last).toMatchObject({ type: 'error', code });
    expect(last.usage).toBeUndefined();
    expect(mock.requests).toHaveLength(attempts);
  });

  it('says that it is waiting, then succeeds', async () => {
    const { ask } = await mockedModel(api, [{ status: 529, headers: AT_ONCE }, setParams({ duration: 3 })]);
    const { events, changed } = await ask();
    expect(events).toContainEqual({ type: 'status', text: 'Waiting for the model', meta: 'attempt 2 of 3' });
    expect(changed).toEqual({ duration: 3 });
  });

  it('can be stopped while it waits', async () => {
    const { ask, mock } = await mockedModel(api, [{ status: 429, headers: { 'retry-after': '19' } }]);
    const stop = new AbortController();
    const { last } = await ask({}, { signal: stop.signal, onEvent: ({ meta }) => meta && stop.abort() });
    expect(last).toMatchObject({ stopped: true, usage: { costUsd: 0 } });
    expect(mock.requests).toHaveLength(1);
  });

  it('never repeats a key that the vendor quotes', async () => {
    const { ask } = await mockedModel(api, [], { [`${api.toUpperCase()}_API_KEY`]: 'sk-wrong' });
    const { last } = await ask();
    expect(last).toMatchObject({ code: 'model_auth', retryable: false });
    expect(last.message).not.toContain('sk-wrong');
  });

  it('charges nothing when the endpoint is down', async () => {
    const { ask, mock } = await mockedModel(api, []);
    mock.close();
    const { last } = await ask();
    expect(last).toMatchObject({ code: 'model_unreachable', retryable: true });
    expect(last.usage).toBeUndefined();
  });
});
