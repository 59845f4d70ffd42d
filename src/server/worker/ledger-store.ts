import type { SqlStorage } from '@cloudflare/workers-types';
import type { LedgerStore } from '../ledger/store';

/** A Durable Object runs, and commits, everything between two awaits as one step. */
export function durableStore(sql: SqlStorage): LedgerStore {
  sql.exec(`
    CREATE TABLE IF NOT EXISTS ledger (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires_at INTEGER NOT NULL);
    CREATE INDEX IF NOT EXISTS ledger_expiry ON ledger (expires_at);`);
  const get = (key: string) =>
    sql.exec<{ value: string }>('SELECT value FROM ledger WHERE key = ?', key).toArray()[0]?.value;
  return {
    read: async (keys) => keys.map(get),
    async swap(changes, expiresAt) {
      if (changes.some(({ key, before }) => get(key) !== before)) return false;
      sql.exec('DELETE FROM ledger WHERE expires_at <= ?', Date.now());
      for (const { key, after } of changes) {
        sql.exec('INSERT OR REPLACE INTO ledger VALUES (?, ?, ?)', key, after, expiresAt);
      }
      return true;
    },
  };
}
