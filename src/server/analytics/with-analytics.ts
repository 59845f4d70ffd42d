import { allInputTokens, NO_USAGE } from '../../agent/prices';
import type { TurnEvent, TurnRequest } from '../../agent/protocol';
import { readTurn } from '../../agent/run-turn';
import type { Value } from '../../params/spec';
import { changesBetween } from '../../params/values';
import type { AnalyticsRecord, AnalyticsSink } from './record';
import { redact } from './redact';

type LastEvent = Extract<TurnEvent, { type: 'done' | 'error' }>;

function outcomeOf(last: LastEvent, changedKeys: string[]): AnalyticsRecord['outcome'] {
  if (last.type === 'error') return 'error';
  if (last.stopped) return 'stopped';
  if (changedKeys.includes('core')) return 'rebuilt';
  return changedKeys.length ? 'changed' : 'unchanged';
}

/** Passes a turn's events through and records it at the end. */
export async function* withAnalytics(
  events: AsyncIterable<TurnEvent>,
  request: TurnRequest,
  sink: AnalyticsSink,
  onFault?: (fault: unknown) => void,
): AsyncGenerator<TurnEvent> {
  const began = Date.now();
  const patched: Record<string, Value> = {};
  let provider = '';

  const record = async (last: LastEvent) => {
    const changedKeys = changesBetween(readTurn(request).values, patched).map(({ key }) => key);
    const { usage = NO_USAGE } = last;
    const message = request.messages.at(-1);
    await sink.write({
      format: 1,
      day: new Date(began).toISOString().slice(0, 10),
      effect: request.library,
      provider,
      outcome: outcomeOf(last, changedKeys),
      ...(last.type === 'error' && { errorCode: last.code }),
      changes: changedKeys.length,
      images: message?.images?.length ?? 0,
      inputTokens: allInputTokens(usage),
      outputTokens: usage.outputTokens,
      latencyMs: Math.round((Date.now() - began) / 100) * 100,
      costUsd: Number(usage.costUsd.toFixed(4)),
      request: redact(message?.text ?? ''),
    });
  };

  for await (const event of events) {
    if (event.type === 'start') provider = event.provider;
    else if (event.type === 'params') Object.assign(patched, event.patch);
    // Not awaited: a slow or failed write must not touch the turn.
    else if (event.type === 'done' || event.type === 'error')
      record(event).catch((fault) => onFault?.(fault));
    yield event;
  }
}
