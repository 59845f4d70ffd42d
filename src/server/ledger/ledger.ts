import type { Refusal } from '../../agent/protocol';
import { randomId } from '../../agent/run-turn';
import { heldIn, readAccount, toMicros, toUsd, type Account } from './account';
import type { Caps } from './caps';
import { BUDGET_HELD, capRefusal, TOO_FAST } from './refusals';
import type { LedgerStore } from './store';
import { createTransactor } from './transactor';

/** Longer than any model call may run. */
export const HOLD_MS = 6 * 60_000;
const KEEP_MS = 40 * 86_400_000;

export interface Claim {
  user: string;
  /** The first call of a turn, which counts against the turn cap. */
  opensTurn: boolean;
  /** With less than this the call is not worth making. */
  leastUsd: number;
  mostUsd: number;
  /** Charged if the hold is never settled. */
  ifLostUsd: number;
}

export interface Hold {
  id: string;
  month: string;
  user: string;
  opensTurn: boolean;
  usd: number;
}

export interface Balance {
  turnsRemaining: number;
  /** Under the user's cap or the total, whichever leaves less. */
  budgetRemainingUsd: number;
}

/** Takes and gives plain data only, so that it can sit behind a remote call. Rejects when its store is down. */
export interface Ledger {
  reserve(claim: Claim): Promise<Hold | Refusal>;
  /** Settling twice charges once. A turn whose first call cost nothing is not counted. */
  settle(hold: Hold, costUsd: number): Promise<Balance>;
}

export function createLedger(store: LedgerStore, caps: Caps, now = Date.now): Ledger {
  const transact = createTransactor(store);
  const [userCap, totalCap] = [toMicros(caps.userUsd), toMicros(caps.totalUsd)];
  const thisMonth = () => new Date(now()).toISOString().slice(0, 7);

  function update<Result>(month: string, user: string, edit: (mine: Account, all: Account) => Result) {
    return transact([`${month}:user:${user}`, `${month}:total`], now() + KEEP_MS, (stored) => {
      const accounts = stored.map((text) => readAccount(text, now())) as [Account, Account];
      const unedited = JSON.stringify(accounts);
      const result = edit(...accounts);
      const isEdited = JSON.stringify(accounts) !== unedited;
      return { result, texts: isEdited ? accounts.map((account) => JSON.stringify(account)) : undefined };
    });
  }

  return {
    reserve({ user, opensTurn, leastUsd, mostUsd, ifLostUsd }) {
      const [id, month, least] = [randomId(), thisMonth(), toMicros(leastUsd)];
      return update(month, user, (mine, all) => {
        if (opensTurn && mine.turns >= caps.userTurns) return capRefusal('turn_cap_reached', month);
        if (totalCap - all.spent < least) return capRefusal('budget_exhausted', month);
        if (userCap - mine.spent < least) return capRefusal('user_budget_exhausted', month);
        const free = Math.min(userCap - mine.spent - heldIn(mine), totalCap - all.spent - heldIn(all));
        if (free < least) return BUDGET_HELD;
        if (opensTurn) {
          const recent = mine.recent?.filter((began) => began > now() - 60_000) ?? [];
          if (recent.length >= caps.userTurnsPerMinute) return TOO_FAST;
          mine.recent = [...recent, now()];
        }

        const amount = Math.min(free, toMicros(mostUsd));
        const held = { amount, ifLost: Math.min(amount, toMicros(ifLostUsd)), lapsesAt: now() + HOLD_MS };
        for (const account of [mine, all]) {
          account.holds[id] = held;
          if (opensTurn) account.turns++;
        }
        return { id, month, user, opensTurn, usd: toUsd(amount) };
      });
    },

    settle: ({ id, month, user, opensTurn }, costUsd) =>
      update(month, user, (mine, all) => {
        for (const account of [mine, all]) {
          if (!account.holds[id]) continue;
          delete account.holds[id];
          account.spent += toMicros(costUsd);
          if (opensTurn && costUsd === 0) account.turns--;
        }
        return {
          turnsRemaining: Math.max(0, caps.userTurns - mine.turns),
          budgetRemainingUsd: toUsd(Math.max(0, Math.min(userCap - mine.spent, totalCap - all.spent))),
        };
      }),
  };
}
