import { Bell } from '../turns/bell';
import { interruption, isFinal, type Batches, type TurnLimits } from '../turns/turn-log';
import type { Redis } from './connection';
import { eventsKey, nodeKey, TurnStreams, type Claim } from './turn-streams';

export type Order = 'stop' | 'read';

export function sendOrder(redis: Redis, node: string, order: Order, key: string): Promise<unknown> {
  return redis.send('PUBLISH', nodeKey(node), `${order} ${key}`);
}

/** Follows a turn that another node runs, and ends it with an error if that node goes away. */
export async function* followRemote(
  redis: Redis,
  key: string,
  { node, traceId, lastId }: Claim,
  afterId: number,
  { heartbeatMs, leaseMs }: TurnLimits,
): Batches {
  const streams = new TurnStreams(redis);
  const bell = new Bell();
  const checkMs = Math.min(leaseMs / 2, heartbeatMs / 4);
  let [checkedAt, aliveAt, sentAt] = [0, Date.now(), Date.now()];
  let hasNews: boolean;
  const hear = () => {
    hasNews = true;
    bell.ring();
  };

  async function checkOwner(): Promise<void> {
    checkedAt = Date.now();
    const [claim, hasLease] = await Promise.all([
      streams.claimOn(key),
      redis.send<number>('EXISTS', nodeKey(node)),
      sendOrder(redis, node, 'read', key),
    ]);
    lastId = claim?.lastId;
    if (claim && hasLease) aliveAt = Date.now();
  }

  // Without messages the turn is still read, at each check.
  await redis.listen(eventsKey(key), hear).catch(() => {});
  try {
    while (lastId === undefined || afterId < lastId) {
      hasNews = false;
      if (Date.now() - checkedAt >= checkMs) await checkOwner().catch(() => {});
      const batch = await streams.after(key, afterId).catch(() => []);
      const last = batch.at(-1);
      if (last || Date.now() - sentAt >= heartbeatMs) {
        yield batch;
        sentAt = Date.now();
        if (last && isFinal(JSON.parse(last.data))) return;
        afterId = last?.id ?? afterId;
      } else if (checkedAt - aliveAt > leaseMs) {
        // The id follows the reader's own, as the node may have sent it events that Redis never got.
        return yield [interruption(afterId + 1, traceId)];
      } else if (!hasNews) await bell.wait(Math.min(checkMs, sentAt + heartbeatMs - Date.now()));
    }
  } finally {
    redis.unlisten(eventsKey(key), hear);
  }
}
