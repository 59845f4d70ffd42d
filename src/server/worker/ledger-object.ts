import { DurableObject } from 'cloudflare:workers';
import { readCaps } from '../ledger/caps';
import { createLedger, type Claim, type Hold, type Ledger } from '../ledger/ledger';
import { settingsOf, type Bindings } from './bindings';
import { durableStore } from './ledger-store';

/** The one ledger of a deployment. The caps are judged in here, so that turns never race for its store. */
export class LedgerObject extends DurableObject<Bindings> implements Ledger {
  #ledger = createLedger(durableStore(this.ctx.storage.sql), readCaps(settingsOf(this.env)));

  reserve(claim: Claim) {
    return this.#ledger.reserve(claim);
  }

  settle(hold: Hold, costUsd: number) {
    return this.#ledger.settle(hold, costUsd);
  }
}

/** Takes a new stub for each call, because one that has failed goes on failing. */
export function remoteLedger({ LEDGER }: Bindings): Ledger {
  const ledger = () => LEDGER.getByName('ledger');
  return {
    reserve: async (claim) => ledger().reserve(claim),
    settle: async (hold, costUsd) => ledger().settle(hold, costUsd),
  };
}
