import { describe, expect, it } from 'vitest';
import { createLedger, HOLD_MS, type Hold } from '../ledger';
import type { LedgerStore } from '../store';
import { balanceOf } from './balance';

const CAPS = { userTurns: 150, userUsd: 3, totalUsd: 100, userTurnsPerMinute: 20 };

function claim(user: string, usd: number, more = {}) {
  return { user, opensTurn: true, leastUsd: usd, mostUsd: usd, ifLostUsd: usd / 10, ...more };
}

/** What every `LedgerStore` must pass. `openStore` gives an empty one each time. */
export function describeLedgerStore(name: string, openStore: () => LedgerStore | Promise<LedgerStore>) {
  async function setUp(caps = {}) {
    const store = await openStore();
    // In the future, because real stores expire keys by the real clock.
    const clock = { now: Date.UTC(2099, 11, 15) };
    const open = () => createLedger(store, { ...CAPS, ...caps }, () => clock.now);
    return { store, clock, open, ledger: open() };
  }

  describe(`the ledger on ${name}`, () => {
    it('swaps all keys or none', async () => {
      const { store, clock } = await setUp();
      const change = (key: string, before: string | undefined, after: string) => ({ key, before, after });
      const swap = (...changes: ReturnType<typeof change>[]) => store.swap(changes, clock.now + 1000);
      expect(await swap(change('a', undefined, '{"n":1}'), change('b "é"', undefined, '2'))).toBe(true);
      expect(await swap(change('a', '{"n":1}', '3'), change('b "é"', 'stale', '4'))).toBe(false);
      expect(await swap(change('a', undefined, '3'))).toBe(false);
      expect(await store.read(['b "é"', 'c', 'a'])).toEqual(['2', undefined, '{"n":1}']);
    });

    it('charges what a call cost, once, to that user', async () => {
      const { ledger } = await setUp();
      const hold = (await ledger.reserve(claim('ada', 0.8))) as Hold;
      await ledger.settle(hold, 0.012);
      expect(await ledger.settle(hold, 0.012)).toEqual({ turnsRemaining: 149, budgetRemainingUsd: 2.988 });
      expect(await balanceOf(ledger, 'total', '2099-12')).toEqual({
        turnsRemaining: 150,
        budgetRemainingUsd: 3,
      });
    });

    it('does not count a turn that cost nothing', async () => {
      const { ledger } = await setUp();
      const hold = (await ledger.reserve(claim('ada', 0.8))) as Hold;
      expect(await ledger.settle(hold, 0)).toEqual({ turnsRemaining: 150, budgetRemainingUsd: 3 });
    });

    it('shrinks a hold to what is left, and tells held budget from spent budget', async () => {
      const { ledger } = await setUp();
      const hold = (await ledger.reserve(claim('ada', 0.1, { mostUsd: 9 }))) as Hold;
      expect(hold.usd).toBe(3);
      expect(await ledger.reserve(claim('ada', 0.1))).toMatchObject({ error: 'rate_limited' });
      await ledger.settle(hold, 2.95);
      expect(await ledger.reserve(claim('ada', 0.1))).toMatchObject({
        error: 'user_budget_exhausted',
        resetsAt: '2100-01-01T00:00:00.000Z',
      });
    });

    it.each([
      ['turn_cap_reached', { userTurns: 7 }, () => 'ada'],
      ['user_budget_exhausted', { userUsd: 0.07 }, () => 'ada'],
      ['budget_exhausted', { totalUsd: 0.07 }, (index: number) => `user ${index}`],
    ])('lets 200 concurrent turns on two nodes get no further than %s', async (error, caps, userOf) => {
      const { ledger, open } = await setUp(caps);
      const nodes = [ledger, open()];
      const answers = await Promise.all(
        Array.from({ length: 200 }, (_, index) => nodes[index % 2]!.reserve(claim(userOf(index), 0.01))),
      );
      const holds = answers.filter((answer) => 'id' in answer);
      expect(holds).toHaveLength(7);
      await Promise.all(holds.map((hold, index) => nodes[index % 2]!.settle(hold, 0.01)));
      expect(await ledger.reserve(claim(userOf(200), 0.01))).toMatchObject({ error });
    });

    it('limits the turns that one user starts in a minute', async () => {
      const { ledger, clock } = await setUp({ userTurnsPerMinute: 1 });
      expect(await ledger.reserve(claim('ada', 0.1))).toHaveProperty('id');
      expect(await ledger.reserve(claim('ada', 0.1))).toMatchObject({ error: 'rate_limited' });
      expect(await ledger.reserve(claim('ada', 0.1, { opensTurn: false }))).toHaveProperty('id');
      expect(await ledger.reserve(claim('bo', 0.1))).toHaveProperty('id');
      clock.now += 60_000;
      expect(await ledger.reserve(claim('ada', 0.1))).toHaveProperty('id');
    });

    it('frees the hold of a process that died, and charges its estimate', async () => {
      const { ledger, open, clock } = await setUp();
      await ledger.reserve(claim('ada', 3));
      clock.now += HOLD_MS;
      expect(await open().reserve(claim('ada', 0.1, { mostUsd: 9 }))).toMatchObject({ usd: 2.7 });
    });

    it('starts afresh each UTC month, and bills a call to the month that it began in', async () => {
      const { ledger, clock } = await setUp();
      clock.now = Date.UTC(2099, 11, 31, 23, 59, 59);
      const hold = (await ledger.reserve(claim('ada', 1))) as Hold;
      clock.now += 2000;
      expect(await ledger.settle(hold, 1)).toMatchObject({ budgetRemainingUsd: 2 });
      const next = (await ledger.reserve(claim('ada', 1))) as Hold;
      expect(await ledger.settle(next, 0.5)).toEqual({ turnsRemaining: 149, budgetRemainingUsd: 2.5 });
    });

    it('opens format 1, and leaves a newer format untouched', async () => {
      const { store, ledger, clock } = await setUp();
      const records = {
        '2099-12:user:ada':
          '{"format":1,"turns":4,"spent":1250000,"holds":{"x":{"amount":900000,"ifLost":50000,"lapsesAt":1}}}',
        '2099-12:user:bo': '{"format":2}',
      };
      const changes = Object.entries(records).map(([key, after]) => ({ key, before: undefined, after }));
      await store.swap(changes, clock.now + 1000);
      expect(await balanceOf(ledger, 'ada', '2099-12')).toEqual({
        turnsRemaining: 146,
        budgetRemainingUsd: 1.7,
      });
      await expect(ledger.reserve(claim('bo', 0.1))).rejects.toThrow('newer version');
      expect(await store.read(['2099-12:user:bo'])).toEqual(['{"format":2}']);
    });
  });
}
