import type { TurnRequest } from '../protocol';
import { backOff, TIMING, type Timing } from './backoff';
import { browser } from './browser';
import { connect, Refused, type Send } from './connection';
import { isLast, type ChatEvent, type Failure } from './events';

export interface Job {
  turnId: string;
  /** Absent when the turn was sent before a reload. */
  request?: TurnRequest;
  lastEventId?: string;
}

/** A turn's events. Where they end with no `done` or `error`, the reply was cut off or stopped. */
export type Agent = (job: Job, stop: AbortSignal) => AsyncIterable<ChatEvent>;

const UNREACHABLE: Failure = {
  code: 'unreachable',
  message: 'The agent could not be reached. Check your connection.',
  retryable: true,
};
const RECEIPT_WAIT = 10_000;

/** The agent behind `send`, with every event once and in order however often the connection drops. */
export function remoteAgent(send: Send, timing: Timing = TIMING): Agent {
  return async function* ({ turnId, request, lastEventId }, stop) {
    const path = `studio/chat/${turnId}`;
    let hasEvents = lastEventId !== undefined;
    let isHeard = !request;

    const post = (signal: AbortSignal) =>
      send('studio/chat', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ ...request, turnId }),
        signal,
      });
    const get = (signal: AbortSignal) =>
      send(path, { headers: lastEventId ? { 'last-event-id': lastEventId } : {}, cache: 'no-store', signal });
    const silence = () => (lastEventId ? timing.silence : timing.lastSilence);
    const isRepeat = ({ id }: ChatEvent) =>
      id !== undefined && (id === lastEventId || Number(id) <= Number(lastEventId));

    let open = request ? post : get;
    for (let attempt = 0; !stop.aborted;) {
      try {
        let isUp = false;
        for await (const batch of connect(open, stop, silence)) {
          if (!isUp) yield { type: 'link', isUp: (isUp = isHeard = true) };
          for (const event of batch) {
            if (stop.aborted) break;
            if (isRepeat(event)) continue;
            // Past an event with no id, a replay could not be told from new text.
            [lastEventId, hasEvents, attempt] = [event.id, true, 0];
            yield event;
            if (isLast(event)) return;
          }
        }
      } catch (fault) {
        if (fault instanceof Refused) {
          const { status, failure } = fault;
          if (open === post || status === 401) return yield { type: 'error', ...failure };
          // Only a server that knows turns by id can say that ours never arrived, and it never starts one twice.
          if (failure.code === 'unknown_turn' && request && !hasEvents && ++attempt <= timing.attempts) {
            [open, isHeard] = [post, true];
            continue;
          }
          if (status < 500 && status !== 429) break;
        }
      }
      if (stop.aborted || (hasEvents && !lastEventId)) break;
      // Offline, the reply may still be waiting when the network returns.
      const isOffline = isHeard && browser.navigator?.onLine === false;
      if (!isOffline && attempt >= (isHeard ? timing.attempts : timing.attemptsUnheard)) break;
      open = get;
      yield { type: 'link', isUp: false };
      await backOff(attempt++, timing, stop);
    }

    if (!stop.aborted) {
      if (!isHeard) yield { type: 'error', ...UNREACHABLE };
    } else if (lastEventId || !hasEvents) yield* stopOnServer(() => send(path, DELETE), get, !hasEvents);
  };
}

const DELETE = { method: 'DELETE', keepalive: true };

/** Ends the turn on the server, then reads its last event for what it cost. */
async function* stopOnServer(
  remove: () => Promise<Response>,
  get: (signal: AbortSignal) => Promise<Response>,
  mayBeEarly: boolean,
): AsyncGenerator<ChatEvent> {
  try {
    let { ok } = await remove();
    // A quick Stop can overtake the request that starts the turn.
    if (!ok && mayBeEarly) ({ ok } = await new Promise((resolve) => setTimeout(resolve, 1000)).then(remove));
    if (!ok) return;
    const signal = AbortSignal.timeout(RECEIPT_WAIT);
    for await (const batch of connect(get, signal, () => RECEIPT_WAIT)) yield* batch.filter(isLast);
  } catch {
    // The server also stops a turn that nobody reads.
  }
}
