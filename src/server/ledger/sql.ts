// The table that the SQLite file and the Durable Object both keep.
export const CREATE_TABLE = `
  CREATE TABLE IF NOT EXISTS ledger (key TEXT PRIMARY KEY, value TEXT NOT NULL, expires_at INTEGER NOT NULL);
  CREATE INDEX IF NOT EXISTS ledger_expiry ON ledger (expires_at);`;

export const DELETE_EXPIRED = 'DELETE FROM ledger WHERE expires_at <= ?';
