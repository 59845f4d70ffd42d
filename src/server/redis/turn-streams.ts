import type { LoggedEvent } from '../turns/turn-log';
import { BATCH_SIZE } from '../turns/turn-record';
import type { Redis } from './connection';

/** Who runs a turn. */
export interface Claim {
  node: string;
  traceId: string;
  /** The id of the final event, once it is in the stream. */
  lastId?: number;
}

/** A key that lives while the node does, and the channel on which the node takes orders. */
export const nodeKey = (node: string) => `sheen:v1:node:${node}`;
/** A turn's stream, and the channel that announces its new events. */
export const eventsKey = (key: string) => `sheen:v1:events:${key}`;
const claimKey = (key: string) => `sheen:v1:turn:${key}`;

// Adds only the events that continue the stream, and gives its length. So a repeat changes nothing,
// and a writer learns where to go on from if Redis has lost data.
const APPEND = `
local length = redis.call('XLEN', KEYS[1])
local lifetime, claim, after = ARGV[1], ARGV[2], tonumber(ARGV[3])
if length < after then return length end
for index = 4 + length - after, #ARGV do
  length = length + 1
  redis.call('XADD', KEYS[1], length .. '-0', 'data', ARGV[index])
end
redis.call('PEXPIRE', KEYS[1], lifetime)
redis.call('SET', KEYS[2], claim, 'PX', lifetime)
redis.call('PUBLISH', KEYS[1], '')
return length`;

const CLAIM = `
if not redis.call('SET', KEYS[2], ARGV[2], 'NX', 'PX', ARGV[1]) then return 0 end
redis.call('DEL', KEYS[1])
return 1`;

const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;

/** Turns as Redis holds them: a claim, and a stream whose entry ids are the events' own. */
export class TurnStreams {
  constructor(private redis: Redis) {}

  async claim(key: string, claim: Claim, lifetimeMs: number): Promise<boolean> {
    return !!(await this.#write(CLAIM, key, claim, lifetimeMs));
  }

  /** Removes this claim and no other. One that cannot be removed expires. */
  async release(key: string, claim: Claim): Promise<void> {
    await this.redis.run(RELEASE, [claimKey(key)], [JSON.stringify(claim)]).catch(() => {});
  }

  async claimOn(key: string): Promise<Claim | undefined> {
    const json = await this.redis.send<string | null>('GET', claimKey(key));
    return json ? JSON.parse(json) : undefined;
  }

  /** Gives the id of the last event that Redis now has. */
  append(key: string, claim: Claim, lifetimeMs: number, afterId: number, events: LoggedEvent[]) {
    return this.#write(APPEND, key, claim, lifetimeMs, afterId, ...events.map(({ data }) => data));
  }

  async after(key: string, afterId: number): Promise<LoggedEvent[]> {
    const range = [eventsKey(key), afterId + 1, '+', 'COUNT', BATCH_SIZE];
    const entries = await this.redis.send<[string, [string, string]][]>('XRANGE', ...range);
    return entries.map(([id, [, data]]) => ({ id: parseInt(id), data }));
  }

  #write(script: string, key: string, claim: Claim, lifetimeMs: number, ...rest: (string | number)[]) {
    const keys = [eventsKey(key), claimKey(key)];
    return this.redis.run<number>(script, keys, [lifetimeMs, JSON.stringify(claim), ...rest]);
  }
}
