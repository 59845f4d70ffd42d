import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CREATE_TABLE, DELETE_EXPIRED } from './sql';
import type { LedgerStore } from './store';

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
  await client.executeMultiple(`PRAGMA journal_mode = WAL; ${CREATE_TABLE}`);
  return {
    async read(keys) {
      const { rows } = await client.execute(READ, [JSON.stringify(keys)]);
      return rows.map(({ value }) => (value as string | null) ?? undefined);
    },
    async swap(changes, expiresAt) {
      if (changes.some(({ before }) => before === undefined)) {
        await client.execute(DELETE_EXPIRED, [now()]);
      }
      const { rowsAffected } = await client.execute(SWAP, { changes: JSON.stringify(changes), expiresAt });
      return rowsAffected > 0;
    },
    close: () => client.close(),
  };
}
