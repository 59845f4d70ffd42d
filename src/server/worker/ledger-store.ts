import type { SqlStorage } from '@cloudflare/workers-types';
import { CREATE_TABLE, DELETE_EXPIRED } from '../ledger/sql';
import type { LedgerStore } from '../ledger/store';

/** A Durable Object runs, and commits, everything between two awaits as one step. */
export function durableStore(sql: SqlStorage): LedgerStore {
  sql.exec(CREATE_TABLE);
  const get = (key: string) =>
    sql.exec<{ value: string }>('SELECT value FROM ledger WHERE key = ?', key).toArray()[0]?.value;
  return {
    read: async (keys) => keys.map(get),
    async swap(changes, expiresAt) {
      if (changes.some(({ key, before }) => get(key) !== before)) return false;
      sql.exec(DELETE_EXPIRED, Date.now());
      for (const { key, after } of changes) {
        sql.exec('INSERT OR REPLACE INTO ledger VALUES (?, ?, ?)', key, after, expiresAt);
      }
      return true;
    },
  };
}
