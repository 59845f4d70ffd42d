import type { TurnEvent, Usage } from '../agent/protocol';
import type { Log } from './log';
import type { Agent, TurnJob } from './turns/turn-log';

/** What is logged and counted of a turn. It holds nothing that the user wrote, and not the user. */
export interface TurnSummary extends Partial<Usage> {
  traceId: string;
  library: string;
  provider?: string;
  /** `done`, `stopped`, or the error's code. */
  outcome: string;
  firstPatchMs?: number;
  durationMs: number;
}

export interface Metrics {
  /** Gives the function to call when the stream closes. */
  streamOpened(): () => void;
  firstEvent(ms: number): void;
  resumed(): void;
  refused(code: string): void;
  turnEnded(summary: TurnSummary): void;
}

/** Logs and counts each of the agent's turns. */
export function withTelemetry(agent: Agent, log: Log, metrics?: Metrics): Agent {
  async function* watch(events: AsyncIterable<TurnEvent>, job: TurnJob, signal: AbortSignal, since: number) {
    const { traceId, request } = job;
    const summary: TurnSummary = { traceId, library: request.library, outcome: 'internal', durationMs: 0 };
    try {
      for await (const event of events) {
        if (event.type === 'start') summary.provider = event.provider;
        if (event.type === 'params') summary.firstPatchMs ??= Date.now() - since;
        if (event.type === 'error') Object.assign(summary, event.usage, { outcome: event.code });
        if (event.type === 'done') {
          Object.assign(summary, event.usage, { outcome: event.stopped ? 'stopped' : 'done' });
        }
        yield event;
      }
    } finally {
      // A turn that was ended at a limit looks stopped to the agent; the reason says which limit.
      if (typeof signal.reason === 'string') summary.outcome = signal.reason;
      summary.durationMs = Date.now() - since;
      log('info', 'turn', { ...summary });
      metrics?.turnEnded(summary);
    }
  }

  return async (job, signal) => {
    const since = Date.now();
    return watch(await agent(job, signal), job, signal, since);
  };
}
