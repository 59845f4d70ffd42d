import { DurableObject } from 'cloudflare:workers';
import type { Refusal } from '../../agent/protocol';
import { chooseProvider } from '../../agent/settings';
import { createAgent } from '../agent';
import { analyticsEnabled } from '../analytics/consent';
import { encodeBatches, frameWithId } from '../http/event-stream';
import { jsonLog } from '../log';
import { Refused } from '../refusal';
import { RunningTurn } from '../turns/running-turn';
import {
  interruption,
  TURN_LIMITS,
  type Agent,
  type Batches,
  type LoggedEvent,
  type TurnJob,
} from '../turns/turn-log';
import { BATCH_SIZE } from '../turns/turn-record';
import { analyticsEngineSink } from './analytics-sink';
import { settingsOf, type Bindings } from './bindings';
import { remoteLedger } from './ledger-object';

/** Stored when a turn starts. Its events are stored when it ends, in pages. */
interface Header {
  traceId: string;
  pages?: number;
}

/** One turn and its log. It runs on when its client leaves, as a Worker's own request could not. */
export class TurnObject extends DurableObject<Bindings> {
  protected limits = TURN_LIMITS;
  protected chooseProvider = chooseProvider;
  #turn?: RunningTurn;
  #kv = this.ctx.storage.kv;

  #agent: Agent = async (job, signal) => {
    const { ANALYTICS } = this.env;
    const settings = settingsOf(this.env);
    const sink = ANALYTICS && analyticsEnabled(settings) ? analyticsEngineSink(ANALYTICS) : undefined;
    const provider = await this.chooseProvider(settings);
    return createAgent({ provider, ledger: remoteLedger(this.env), sink, log: jsonLog })(job, signal);
  };

  /** Gives a refusal instead of throwing it, since an exception's fields do not cross a remote call. */
  async start(job: TurnJob): Promise<'started' | 'joined' | Refusal> {
    const isNew = !this.#turn && !this.#header();
    if (isNew) {
      this.#turn = new RunningTurn(job, this.#agent, this.limits, jsonLog, () => this.#store());
      this.#kv.put('header', { traceId: job.traceId } satisfies Header);
      this.ctx.waitUntil(this.#turn.settled);
      this.#expireIn(this.limits.runMs + this.limits.keepMs);
    }
    try {
      await this.#turn?.admitted;
      return isNew ? 'started' : 'joined';
    } catch (fault) {
      if (isNew) await this.alarm();
      if (fault instanceof Refused) return fault.refusal;
      throw fault;
    }
  }

  /** The events after the id that is the request's path. */
  async fetch(request: Request): Promise<Response> {
    const afterId = Number(new URL(request.url).pathname.slice(1));
    const header = this.#header();
    if (!header) return new Response(null, { status: 404 });
    const batches =
      this.#turn?.record.follow(afterId, this.limits.heartbeatMs) ?? this.#replay(header, afterId);
    return new Response(encodeBatches(batches, frameWithId));
  }

  async stop(): Promise<boolean> {
    this.#turn?.stop();
    return !!this.#header();
  }

  /** Forgets the turn. */
  async alarm(): Promise<void> {
    this.#turn = undefined;
    await this.ctx.storage.deleteAll();
  }

  #header() {
    return this.#kv.get<Header>('header');
  }

  #expireIn(ms: number): void {
    void this.ctx.storage.setAlarm(Date.now() + ms);
  }

  /** An idle object leaves memory long before its log expires. */
  #store(): void {
    const { record, traceId } = this.#turn!;
    const pages = Math.ceil(record.length / BATCH_SIZE);
    for (let page = 0; page < pages; page++) this.#kv.put(`page:${page}`, record.after(page * BATCH_SIZE));
    this.#kv.put('header', { traceId, pages } satisfies Header);
    this.#expireIn(this.limits.keepMs);
  }

  async *#replay({ traceId, pages }: Header, afterId: number): Batches {
    if (pages === undefined) return yield [interruption(afterId + 1, traceId)];
    for (let page = Math.floor(afterId / BATCH_SIZE); page < pages; page++) {
      const events = this.#kv.get<LoggedEvent[]>(`page:${page}`)?.filter(({ id }) => id > afterId);
      if (events?.length) yield events;
    }
  }
}
