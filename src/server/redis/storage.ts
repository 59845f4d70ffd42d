import type { Log } from '../log';
import type { Storage } from '../node/storage';
import { connectRedis } from './connection';
import { redisStore } from './ledger-store';
import { RedisTurnLog } from './redis-log';

export async function openRedisStorage(url: string, log: Log): Promise<Storage> {
  const redis = await connectRedis(url, log);
  return { ledger: redisStore(redis), share: (local) => RedisTurnLog.open(local, redis), close: redis.close };
}
