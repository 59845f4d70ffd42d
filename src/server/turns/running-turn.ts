import { NO_USAGE } from '../../agent/prices';
import type { TurnEvent } from '../../agent/protocol';
import { describeFault, type Log } from '../log';
import type { Agent, TurnJob, TurnLimits } from './turn-log';
import { TurnRecord } from './turn-record';

/** Runs one turn into its record, within the limits, and sees that it gets exactly one final event. */
export class RunningTurn {
  readonly record = new TurnRecord();
  /** Rejects if the agent refuses the job. */
  readonly admitted: Promise<unknown>;
  /** Resolves when the agent has finished its bookkeeping too, which can be after the final event. */
  readonly settled: Promise<void>;
  readonly traceId: string;
  #abort = new AbortController();
  #startedAt = Date.now();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    job: TurnJob,
    agent: Agent,
    private limits: TurnLimits,
    private log: Log,
    private onEnd: () => void,
  ) {
    this.traceId = job.traceId;
    const events = agent(job, this.#abort.signal);
    // Holding the events would hold the request, images and all, for as long as the log is kept.
    this.admitted = events.then(() => {});
    this.settled = events.then(this.#run.bind(this), () => {});
  }

  stop(): void {
    if (this.record.ended || this.#abort.signal.aborted) return;
    this.#abort.abort();
    const end = () => this.#append({ type: 'done', usage: NO_USAGE, stopped: true });
    // Until it is admitted a turn has no start event, and it may yet be refused and forgotten.
    this.admitted.then(
      () => setTimeout(end, this.limits.stopMs),
      () => {},
    );
  }

  fail(code: string, message: string): void {
    if (this.record.ended) return;
    this.#append({ type: 'error', code, message, retryable: true, traceId: this.traceId });
    this.#abort.abort(code);
  }

  async #run(events: AsyncIterable<TurnEvent>): Promise<void> {
    this.#watch();
    try {
      for await (const event of events) {
        this.#append(event);
        if (this.record.characters > this.limits.turnCharacters) {
          this.fail('too_long', 'The reply grew too long, so it was ended.');
        }
      }
    } catch (fault) {
      this.log('error', 'fault', { traceId: this.traceId, ...describeFault(fault) });
    }
    this.fail('internal', 'The agent ran into a problem.');
  }

  #append(event: TurnEvent): void {
    if (this.record.ended) return;
    this.record.append(event);
    if (!this.record.ended) return;
    clearTimeout(this.#timer);
    this.onEnd();
  }

  #watch(): void {
    const untilOverrun = this.#startedAt + this.limits.runMs - Date.now();
    const untilUnread = this.record.readAt + this.limits.unreadMs - Date.now();
    if (untilOverrun <= 0) this.fail('timeout', 'The reply took too long, so it was ended.');
    else if (untilUnread <= 0) this.stop();
    else this.#timer = setTimeout(() => this.#watch(), Math.min(untilOverrun, untilUnread));
  }
}
