import { setTimeout as sleep } from 'node:timers/promises';
import { randomId } from '../../agent/run-turn';
import { refuse } from '../refusal';
import type { MemoryTurnLog } from '../turns/memory-log';
import type { RunningTurn } from '../turns/running-turn';
import { keyOf, type TurnJob, type TurnLog, type TurnRef } from '../turns/turn-log';
import type { Redis } from './connection';
import { Leases } from './leases';
import { followRemote, sendOrder } from './remote-turn';
import { nodeKey, TurnStreams } from './turn-streams';

const RETRY_MS = 250;

const unavailable = () => refuse('unavailable', 'The server cannot reach its store. Try again in a moment.');

/** Runs this node's turns in memory and copies them to Redis, where other nodes' turns are read. */
export class RedisTurnLog implements TurnLog {
  #node = randomId();
  #streams: TurnStreams;
  #leases: Leases;
  #copies = new Map<RunningTurn, Promise<void>>();
  #renewal?: NodeJS.Timeout;
  #isDraining = false;

  private constructor(
    private local: MemoryTurnLog,
    private redis: Redis,
  ) {
    this.#streams = new TurnStreams(redis);
    this.#leases = new Leases(redis, local.limits.leaseMs);
  }

  static async open(local: MemoryTurnLog, redis: Redis): Promise<RedisTurnLog> {
    const log = new RedisTurnLog(local, redis);
    const renew = () => log.#leases.renew(log.#node);
    await redis.listen(nodeKey(log.#node), (message) => log.#obey(message));
    await renew();
    log.#renewal = setInterval(() => renew(), local.limits.leaseMs / 4);
    redis.onReconnect(() => {
      void renew();
      // Redis may have come back empty, and a silent turn would not find out for a while.
      for (const turn of log.#copies.keys()) turn.record.news.ring();
    });
    return log;
  }

  async start(job: TurnJob) {
    const key = keyOf(job);
    if (this.local.find(key)) return this.local.start(job);
    const claim = { node: this.#node, traceId: job.traceId };
    const isOurs = await this.#streams.claim(key, claim, this.local.limits.keepMs).catch(() => {
      // A claim that timed out may yet be written, and nothing would run its turn.
      void this.#streams.release(key, claim);
      return unavailable();
    });
    if (!isOurs) return 'joined';
    await this.local.start(job).catch(async (refusal) => {
      await this.#streams.release(key, claim);
      throw refusal;
    });
    const turn = this.local.find(key)!;
    const copying = this.#copy(key, turn).then(() => void this.#copies.delete(turn));
    this.#copies.set(turn, copying);
    return 'started';
  }

  async follow(ref: TurnRef, afterId: number) {
    const key = keyOf(ref);
    if (this.local.find(key)) return this.local.follow(ref, afterId);
    const claim = await this.#streams.claimOn(key).catch(unavailable);
    return claim && followRemote(this.redis, this.#leases, key, claim, afterId, this.local.limits);
  }

  async stop(ref: TurnRef) {
    if (await this.local.stop(ref)) return true;
    const claim = await this.#streams.claimOn(keyOf(ref)).catch(unavailable);
    if (claim) await sendOrder(this.redis, claim.node, 'stop', keyOf(ref)).catch(unavailable);
    return !!claim;
  }

  /** Resolves when this node's turns have ended and Redis has them. */
  async drain(): Promise<void> {
    await this.local.drain();
    this.#isDraining = true;
    await Promise.all(this.#copies.values());
    clearInterval(this.#renewal);
  }

  #obey(message: string): void {
    const turn = this.local.find(message.slice(message.indexOf(' ') + 1));
    if (message.startsWith('stop ')) turn?.stop();
    else turn?.record.markRead();
  }

  /** Also writes in a silence, which keeps the turn's keys from expiring. */
  async #copy(key: string, turn: RunningTurn): Promise<void> {
    const { record, traceId } = turn;
    const { keepMs, heartbeatMs } = this.local.limits;
    for (let copied = 0; this.local.find(key) === turn;) {
      const events = record.after(copied);
      const lastId = record.ended && copied + events.length === record.length ? record.length : undefined;
      try {
        const claim = { node: this.#node, traceId, lastId };
        copied = Math.min(await this.#streams.append(key, claim, keepMs, copied, events), record.length);
        if (copied === lastId) return;
        if (copied === record.length && !record.ended) await record.news.wait(heartbeatMs);
      } catch {
        if (this.#isDraining) return;
        await sleep(RETRY_MS);
      }
    }
  }
}
