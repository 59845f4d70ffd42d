import { join } from 'node:path';
import { setting, SettingError, type Environment } from '../../agent/settings';
import { memoryStore } from '../ledger/memory-store';
import { openSqliteStore } from '../ledger/sqlite-store';
import type { LedgerStore } from '../ledger/store';
import type { Log } from '../log';
import type { MemoryTurnLog } from '../turns/memory-log';
import type { TurnLog } from '../turns/turn-log';

export interface Storage {
  ledger: LedgerStore;
  /** Gives the log that requests use, from the one that runs this process's turns. */
  share(local: MemoryTurnLog): Promise<TurnLog & { drain(): Promise<void> }>;
  close(): void;
}

export const dataDirOf = (env: Environment) => setting(env, 'SHEEN_DATA_DIR') ?? '.data';

/** Redis if there is one. Otherwise memory, and a file for the ledger only if there is a model to pay for. */
export async function openStorage(env: Environment, isPaid: boolean, log: Log): Promise<Storage> {
  const redisUrl = setting(env, 'REDIS_URL');
  if (redisUrl) return (await import('../redis/storage')).openRedisStorage(redisUrl, log);
  const path = join(dataDirOf(env), 'ledger.db');
  const file = isPaid
    ? await openSqliteStore(path).catch(({ message }: Error) => {
        throw new SettingError(`Cannot open the ledger at ${path} (see SHEEN_DATA_DIR): ${message}`);
      })
    : undefined;
  return { ledger: file ?? memoryStore(), share: async (local) => local, close: () => file?.close() };
}
