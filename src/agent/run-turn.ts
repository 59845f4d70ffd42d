import { effects } from '../effects/registry';
import { readValues } from '../params/apply-patch';
import { NO_USAGE } from './prices';
import type { TurnEvent, TurnRequest, Usage } from './protocol';
import { TurnError, type Meter, type Provider, type Turn } from './provider';

export interface TurnOptions {
  provider: Provider;
  signal?: AbortSignal;
  traceId?: string;
  meter?: Meter;
  /** Hears the exceptions that the user is not shown. */
  onFault?: (fault: unknown) => void;
}

/** `crypto.randomUUID` is missing on plain-http pages. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function readTurn({ library, params, messages, locked = [], coreError }: TurnRequest): Turn {
  const effect = effects[library];
  return { library, effect, values: readValues(effect.spec, params).values, messages, locked, coreError };
}

/** One agent turn. It never throws, and ends in exactly one `done` or `error`. */
export async function* runTurn(
  request: TurnRequest,
  { provider, signal = new AbortController().signal, traceId = randomId(), meter, onFault }: TurnOptions,
): AsyncGenerator<TurnEvent> {
  yield { type: 'start', turnId: request.turnId ?? randomId(), traceId, provider: provider.name };
  const usage: Usage = { ...NO_USAGE };
  let truncated = false;
  try {
    for await (const event of provider.respond(readTurn(request), { signal, meter })) {
      if (event.type === 'usage') {
        for (const key of Object.keys(usage) as (keyof Usage)[]) usage[key] += event.usage[key];
      } else if (event.type === 'truncated') truncated = true;
      else if (!signal.aborted) yield event;
    }
  } catch (fault) {
    if (!signal.aborted) {
      if (!(fault instanceof TurnError)) onFault?.(fault);
      const { code, message, retryable, resetsAt } =
        fault instanceof TurnError ? fault : new TurnError('internal', 'The agent ran into a problem.', true);
      const extras = { ...(usage.costUsd > 0 && { usage }), ...(resetsAt && { resetsAt }) };
      yield { type: 'error', code, message, retryable, traceId, ...extras };
      return;
    }
  }
  yield { type: 'done', usage, ...(signal.aborted && { stopped: true }), ...(truncated && { truncated }) };
}
