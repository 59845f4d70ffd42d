import type { Ledger } from '../ledger';

/** Settling a hold that never was changes nothing, and gives the balance. */
export const balanceOf = (ledger: Ledger, user: string, month: string) =>
  ledger.settle({ id: 'none', month, user, opensTurn: false, usd: 0 }, 0);
