import { readAmount, type Environment } from '../agent/settings';
import { readCaps } from './ledger/caps';
import { createLedger, type Ledger } from './ledger/ledger';
import type { LedgerStore } from './ledger/store';
import { createTransactor } from './ledger/transactor';

const WINDOW_MS = 60_000;

/** The ledger, and the rate limit. That lives in the same store, so it too holds across nodes. */
export interface Books extends Ledger {
  /** Counts a paid turn, unless the user has had their fill in the last minute. */
  pace(user: string): Promise<boolean>;
}

export function readBookSettings(env: Environment) {
  return { caps: readCaps(env), turnsPerMinute: readAmount(env, 'SHEEN_USER_TURNS_PER_MINUTE', 30) };
}

export function openBooks(
  store: LedgerStore,
  { caps, turnsPerMinute }: ReturnType<typeof readBookSettings>,
  now = Date.now,
): Books {
  const transact = createTransactor(store);
  return {
    ...createLedger(store, caps, now),
    pace: (user) =>
      transact([`pace:${user}`], now() + 2 * WINDOW_MS, ([stored = '[]']) => {
        const recent = (JSON.parse(stored) as number[]).filter((time) => time > now() - WINDOW_MS);
        if (recent.length >= turnsPerMinute) return { result: false };
        return { result: true, texts: [JSON.stringify([...recent, now()])] };
      }),
  };
}
