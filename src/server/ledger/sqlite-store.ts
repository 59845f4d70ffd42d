import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { LedgerStore } from './store';

const SCHEMA = `
  PRAGMA journal_mode = WAL;
  CREATE TABLE IF NOT EXISTS ledger (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires_at INTEGER NOT NULL);
  CREATE INDEX IF NOT EXISTS ledger_expiry ON ledger (expires_at);`;

const READ = `
  SELECT ledger.value FROM json_each(?) AS wanted
  LEFT JOIN ledger ON ledger.key = wanted.value ORDER BY wanted.key`;

// One statement, since it is atomic by itself and overlapping transactions fail with SQLITE_BUSY.
const SWAP = `
  INSERT OR REPLACE INTO ledger
  SELECT value ->> 'key', value ->> 'after', :expiresAt FROM json_each(:changes)
  WHERE NOT EXISTS (
    SELECT 1 FROM json_each(:changes) AS change LEFT JOIN ledger ON ledger.key = change.value ->> 'key'
    WHERE ledger.value IS NOT change.value ->> 'before'
  )`;

/** Several processes may share the file. */
export async function openSqliteStore(
  path: string,
  now = Date.now,
): Promise<LedgerStore & { close(): void }> {
  const { createClient } = await import('@libsql/client/sqlite3');
  await mkdir(dirname(path), { recursive: true });
  const client = createClient({ url: pathToFileURL(path).href, timeout: 2000 });
  await client.executeMultiple(SCHEMA);
  return {
    async read(keys) {
      const { rows } = await client.execute(READ, [JSON.stringify(keys)]);
      return rows.map(({ value }) => (value as string | null) ?? undefined);
    },
    async swap(changes, expiresAt) {
      if (changes.some(({ before }) => before === undefined)) {
        await client.execute('DELETE FROM ledger WHERE expires_at <= ?', [now()]);
      }
      const { rowsAffected } = await client.execute(SWAP, { changes: JSON.stringify(changes), expiresAt });
      return rowsAffected > 0;
    },
    close: () => client.close(),
  };
}
