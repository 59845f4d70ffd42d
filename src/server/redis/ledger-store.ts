import type { LedgerStore } from '../ledger/store';
import type { Redis } from './connection';

// Each key has two arguments: what it must hold ('' for nothing), and what it will hold.
const SWAP = `
for index, key in ipairs(KEYS) do
  if (redis.call('GET', key) or '') ~= ARGV[2 * index] then return 0 end
end
for index, key in ipairs(KEYS) do
  redis.call('SET', key, ARGV[2 * index + 1], 'PXAT', ARGV[1])
end
return 1`;

const redisKey = (key: string) => `sheen:ledger:${key}`;

export function redisStore(redis: Redis): LedgerStore {
  return {
    async read(keys) {
      const texts = await redis.send<(string | null)[]>('MGET', ...keys.map(redisKey));
      return texts.map((text) => text ?? undefined);
    },
    async swap(changes, expiresAt) {
      const keys = changes.map(({ key }) => redisKey(key));
      const texts = changes.flatMap(({ before = '', after }) => [before, after]);
      return !!(await redis.run<number>(SWAP, keys, [expiresAt, ...texts]));
    },
  };
}
