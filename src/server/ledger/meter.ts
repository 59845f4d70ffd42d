import { highestCost, type Price } from '../../agent/prices';
import { TurnError, type Meter } from '../../agent/provider';
import type { Balance, Hold, Ledger } from './ledger';
import { LEDGER_DOWN } from './refusals';

/** Room for a short thought and one small patch. */
const LEAST_OUTPUT_TOKENS = 512;
/** Assumed for a call whose process died: several times a usual turn. */
const LOST_OUTPUT_TOKENS = 4000;
const SETTLE_DELAYS_MS = [0, 250, 1500];

export interface MeterOptions {
  ledger: Ledger;
  user: string;
  price: Price;
  onBalance(balance: Balance): void;
  onFault(fault: unknown): void;
}

/** One turn's meter. */
export function ledgerMeter({ ledger, user, price, onBalance, onFault }: MeterOptions): Meter {
  let calls = 0;

  async function settle(hold: Hold, costUsd: number): Promise<void> {
    for (const delay of SETTLE_DELAYS_MS) {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      try {
        return onBalance(await ledger.settle(hold, costUsd));
      } catch (fault) {
        onFault(fault);
      }
    }
  }

  return async ({ inputTokens, outputTokens }) => {
    const costWith = (tokens: number) => highestCost(inputTokens, Math.min(tokens, outputTokens), price);
    const claim = {
      user,
      opensTurn: calls++ === 0,
      leastUsd: costWith(LEAST_OUTPUT_TOKENS),
      mostUsd: costWith(outputTokens),
      ifLostUsd: costWith(LOST_OUTPUT_TOKENS),
    };
    const hold = await ledger.reserve(claim).catch((fault: unknown) => {
      onFault(fault);
      return LEDGER_DOWN;
    });
    if ('error' in hold) throw new TurnError(hold.error, hold.message, !hold.resetsAt, hold.resetsAt);
    const covered = price.output ? ((hold.usd - costWith(0)) * 1e6) / price.output : outputTokens;
    return {
      outputTokens: Math.min(outputTokens, Math.floor(covered + 1e-6)),
      settle: (costUsd) => settle(hold, costUsd),
    };
  };
}
