import type { AnalyticsRecord } from './record';

export interface UnmetRequest {
  count: number;
  effect: string;
  request: string;
}

/** Failures that say something about the request, unlike an outage. */
const REQUEST_FAILURES = ['refused', 'output_limit', 'invalid_response'];

function isUnmet({ outcome, errorCode = '' }: AnalyticsRecord): boolean {
  return outcome === 'unchanged' || REQUEST_FAILURES.includes(errorCode);
}

/** Requests that changed nothing, commonest first. Case and punctuation do not tell two apart. */
export async function tallyUnmet(records: AsyncIterable<AnalyticsRecord | undefined>) {
  const tally = new Map<string, UnmetRequest>();
  let [turns, unreadable] = [0, 0];
  for await (const record of records) {
    if (record) turns++;
    else unreadable++;
    if (!record?.request || !isUnmet(record)) continue;
    const { effect, request } = record;
    const key = `${effect} ${request
      .toLowerCase()
      .replace(/[\s\p{P}]+/gu, ' ')
      .trim()}`;
    const entry = tally.get(key) ?? { count: 0, effect, request };
    entry.count++;
    tally.set(key, entry);
  }
  return { turns, unreadable, unmet: [...tally.values()].sort((a, b) => b.count - a.count) };
}
