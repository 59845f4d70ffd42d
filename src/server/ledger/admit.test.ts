import { expect, it } from 'vitest';
import { setParams } from '../../agent/testing/mock-model';
import { APIS, mockedModel, requestFor, watchTurn } from '../../agent/testing/model-turn';
import { admitTurn } from './admit';
import { readCaps } from './caps';
import { createLedger } from './ledger';
import { memoryStore } from './memory-store';
import { balanceOf } from './testing/balance';

async function setUp(answers, env = {}, api = 'anthropic') {
  const { provider, mock } = await mockedModel(api, answers);
  const store = memoryStore();
  const ledger = createLedger(store, readCaps(env), () => Date.UTC(2030, 0, 15));
  const admit = (signal?: AbortSignal) => admitTurn(requestFor(), { provider, ledger, user: 'ada', signal });
  /** The last event, or the refusal. */
  const turn = (user = 'ada', more = {}) =>
    admitTurn(requestFor(more), { provider, ledger, user }).then(
      async (events) => (await watchTurn(requestFor(), events)).last,
      ({ status, refusal }) => ({ status, refusal }),
    );
  return { mock, store, ledger, admit, turn };
}

const PLAIN = setParams({ duration: 3 });
const UNTOUCHED = { turnsRemaining: 150, budgetRemainingUsd: 3 };

it('counts one turn for two calls, and says what is left', async () => {
  const { turn } = await setUp([setParams({ duration: 99 }), { text: 'Six.' }]);
  const { usage, turnsRemaining, budgetRemainingUsd } = await turn();
  expect(turnsRemaining).toBe(149);
  expect(budgetRemainingUsd).toBeCloseTo(3 - usage.costUsd, 5);
});

it.each(APIS)(
  'keeps 200 concurrent turns on %s under the cap, though each takes all that it may',
  async (api) => {
    const { turn, mock } = await setUp([{ ...PLAIN, isGreedy: true }], { SHEEN_TOTAL_USD: '$10' }, api);
    const ends = await Promise.all(Array.from({ length: 200 }, (_, index) => turn(`user ${index}`)));
    const spent = ends.reduce((sum, end) => sum + (end.usage?.costUsd ?? 0), 0);
    expect(spent).toBeGreaterThan(9);
    expect(spent).toBeLessThanOrEqual(10);
    expect(ends.filter(({ status }) => status === 429)).toHaveLength(200 - mock.requests.length);
  },
);

it('says when a cap resets, and leaves the tuner free', async () => {
  const { turn, mock } = await setUp([PLAIN], { SHEEN_USER_TURNS: '1' });
  await turn();
  expect(await turn()).toEqual({
    status: 429,
    refusal: {
      error: 'turn_cap_reached',
      message: 'You have used all your turns for this month. It resets on 1 February (UTC).',
      resetsAt: '2030-02-01T00:00:00.000Z',
    },
  });
  expect(await turn('ada', { provider: 'tuner' })).toMatchObject({ type: 'done', usage: { costUsd: 0 } });
  expect(mock.requests).toHaveLength(1);
});

it('fits the output limit to the budget, and ends a turn that runs out between calls', async () => {
  const { turn, mock } = await setUp([{ ...setParams({ duration: 99 }), isGreedy: true }], {
    SHEEN_USER_USD: '0.2',
  });
  const end = await turn();
  expect(end).toMatchObject({ type: 'error', code: 'user_budget_exhausted', resetsAt: expect.any(String) });
  expect(end.usage.costUsd).toBeLessThanOrEqual(0.2);
  expect(mock.requests[0].body.max_tokens).toBeLessThan(8000);
});

it('charges a cut call, and neither charges nor counts a refused one', async () => {
  const { turn, ledger } = await setUp([{ status: 404 }, { text: 'Half', ends: 'early' }]);
  await turn();
  expect(await balanceOf(ledger, 'ada', '2030-01')).toEqual(UNTOUCHED);
  const { usage } = await turn();
  expect((await balanceOf(ledger, 'ada', '2030-01')).budgetRemainingUsd).toBeCloseTo(3 - usage.costUsd, 5);
});

it('frees the hold of a turn that is stopped at once or abandoned', async () => {
  const { admit, turn } = await setUp([{ text: 'More', ends: 'never' }, PLAIN], { SHEEN_USER_USD: '0.5' });
  const held = await admit(AbortSignal.abort());
  expect(await turn()).toMatchObject({ refusal: { error: 'rate_limited' } });
  await watchTurn(requestFor(), held);
  for await (const { type } of await admit()) if (type === 'text') break;
  expect(await turn()).toMatchObject({ type: 'done', turnsRemaining: 148 });
});

it('refuses paid turns while the ledger is down, and recovers', async () => {
  const { turn, store, mock } = await setUp([PLAIN]);
  const { read } = store;
  store.read = () => Promise.reject(new Error('down'));
  expect(await turn()).toMatchObject({ status: 503, refusal: { error: 'ledger_unavailable' } });
  expect(mock.requests).toHaveLength(0);
  store.read = read;
  expect(await turn()).toMatchObject({ type: 'done' });
});
