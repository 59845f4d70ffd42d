import { DurableObject } from 'cloudflare:workers';
import { openBooks, readBookSettings, type Books } from '../books';
import type { Claim, Hold } from '../ledger/ledger';
import { settingsOf, type Bindings } from './bindings';
import { durableStore } from './ledger-store';

/** The one ledger of a deployment. The caps are judged in here, so that turns never race for its store. */
export class LedgerObject extends DurableObject<Bindings> implements Books {
  #books = openBooks(durableStore(this.ctx.storage.sql), readBookSettings(settingsOf(this.env)));

  reserve(claim: Claim) {
    return this.#books.reserve(claim);
  }

  settle(hold: Hold, costUsd: number) {
    return this.#books.settle(hold, costUsd);
  }

  balance(user: string) {
    return this.#books.balance(user);
  }

  pace(user: string) {
    return this.#books.pace(user);
  }
}

/** Takes a new stub for each call, because one that has failed goes on failing. */
export function remoteBooks({ LEDGER }: Bindings): Books {
  const books = () => LEDGER.getByName('ledger');
  return {
    reserve: async (claim) => books().reserve(claim),
    settle: async (hold, costUsd) => books().settle(hold, costUsd),
    balance: async (user) => books().balance(user),
    pace: async (user) => books().pace(user),
  };
}
