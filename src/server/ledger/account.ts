const FORMAT = 1;

/** Amounts are whole millionths of a dollar, so that sums are exact. */
export interface Held {
  amount: number;
  /** What is charged if the hold lapses, its process having died. */
  ifLost: number;
  lapsesAt: number;
}

/** One month of one user, or of everybody. */
export interface Account {
  format: typeof FORMAT;
  turns: number;
  spent: number;
  holds: Record<string, Held>;
  /** When a user's latest turns began. */
  recent?: number[];
}

export const toMicros = (usd: number) => Math.ceil(usd * 1e6 - 1e-6) + 0;
export const toUsd = (micros: number) => micros / 1e6;

/** Throws on a record that it does not understand, so that nothing overwrites it. */
export function readAccount(stored: string | undefined, now: number): Account {
  const account: Account = stored ? JSON.parse(stored) : { format: FORMAT, turns: 0, spent: 0, holds: {} };
  if (account.format !== FORMAT) throw new Error('The ledger was written by a newer version.');
  if (!Number.isFinite(account.spent + account.turns)) throw new Error('A ledger record is damaged.');
  for (const [id, { ifLost, lapsesAt }] of Object.entries(account.holds)) {
    if (lapsesAt > now) continue;
    account.spent += ifLost;
    delete account.holds[id];
  }
  return account;
}

export function heldIn({ holds }: Account): number {
  return Object.values(holds).reduce((sum, { amount }) => sum + amount, 0);
}
