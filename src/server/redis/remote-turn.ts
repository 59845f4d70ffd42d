import { Bell } from '../turns/bell';
import { interruption, isFinal, type Batches, type TurnLimits } from '../turns/turn-log';
import { BATCH_SIZE } from '../turns/turn-record';
import type { Redis } from './connection';
import type { Leases } from './leases';
import { eventsKey, nodeKey, TurnStreams, type Claim } from './turn-streams';

export type Order = 'stop' | 'read';

export function sendOrder(redis: Redis, node: string, order: Order, key: string): Promise<unknown> {
  return redis.send('PUBLISH', nodeKey(node), `${order} ${key}`);
}

/** Follows a turn that another node runs, and ends it with an error if that node goes away. */
export async function* followRemote(
  redis: Redis,
  leases: Leases,
  key: string,
  { node, traceId, lastId }: Claim,
  afterId: number,
  { heartbeatMs, leaseMs, unreadMs }: TurnLimits,
): Batches {
  const streams = new TurnStreams(redis);
  const bell = new Bell();
  let [reportedAt, sentAt] = [0, Date.now()];
  let missedSince: number | undefined;
  let hasNews = true;
  const untilHeartbeat = () => sentAt + heartbeatMs - Date.now();
  const hear = () => {
    hasNews = true;
    bell.ring();
  };

  /** A lease or claim can be missing for a moment when Redis restarts, so it must stay missing. */
  async function isOwnerGone(): Promise<boolean> {
    const askedAt = Date.now();
    const claim = await streams.claimOn(key).catch(() => undefined);
    lastId ??= claim?.lastId;
    missedSince = claim && (await leases.isHeld(node)) ? undefined : (missedSince ?? askedAt);
    return !!missedSince && askedAt - missedSince >= leaseMs;
  }

  // Without messages the turn is still read, at each heartbeat.
  await redis.listen(eventsKey(key), hear).catch(() => {});
  try {
    while (lastId === undefined || afterId < lastId) {
      if (Date.now() - reportedAt > unreadMs / 4) {
        reportedAt = Date.now();
        sendOrder(redis, node, 'read', key).catch(() => {});
      }
      const isSilent = !hasNews && !(await bell.wait(Math.min(leaseMs / 2, untilHeartbeat())));
      if (isSilent && !missedSince && untilHeartbeat() > 0 && (await leases.isHeld(node))) continue;
      const isGone = isSilent && (await isOwnerGone());
      hasNews = false;
      const batch = await streams.after(key, afterId).catch(() => []);
      const last = batch.at(-1);
      if (last) {
        [afterId, missedSince] = [last.id, undefined];
        if (isFinal(JSON.parse(last.data))) lastId = last.id;
        hasNews ||= batch.length === BATCH_SIZE;
      } else if (isGone) {
        // The id follows the reader's own, as the node may have sent it events that Redis never got.
        return yield [interruption(afterId + 1, traceId)];
      } else if (untilHeartbeat() > 0) continue;
      yield batch;
      sentAt = Date.now();
    }
  } finally {
    redis.unlisten(eventsKey(key), hear);
  }
}
