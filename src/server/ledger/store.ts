export interface StoreChange {
  key: string;
  /** Undefined where the key must not exist yet. */
  before: string | undefined;
  after: string;
}

/** All that a platform gives the ledger: texts under keys, with one atomic compare-and-swap. */
export interface LedgerStore {
  read(keys: string[]): Promise<(string | undefined)[]>;
  /**
   * If every key still holds its `before`, writes them all and gives true; otherwise writes nothing.
   * They may be deleted after `expiresAt`, in ms since 1970.
   */
  swap(changes: StoreChange[], expiresAt: number): Promise<boolean>;
}
