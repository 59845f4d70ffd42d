import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { encodeBatches, frameWithId } from '../http/event-stream';
import { refuse } from '../refusal';
import { MemoryTurnLog } from './memory-log';
import { keyOf, TURN_LIMITS, type Batches } from './turn-log';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const START = { type: 'start' };
const job = (turnId: string) => ({ user: 'ada', turnId, traceId: 'trace', request: {} });

/** Its turns give these events and then hang, deaf to their signals. */
function logOf(events: object[], limits = {}) {
  const signals: AbortSignal[] = [];
  async function* give() {
    yield* events;
    await new Promise(() => {});
  }
  const agent = async (_, signal) => (signals.push(signal), give());
  return { signals, log: new MemoryTurnLog(agent, () => {}, { ...TURN_LIMITS, ...limits }) };
}

/** Fills a list with events, and `silence` for each empty batch, as time is advanced. */
function watch(batches: Batches) {
  const seen = [];
  void (async () => {
    for await (const batch of batches)
      seen.push(...(batch.length ? batch.map(({ data }) => JSON.parse(data)) : ['silence']));
  })();
  return seen;
}

it('marks 8 s of silence, and ends a turn at 5 minutes', async () => {
  const { log, signals } = logOf([START]);
  await log.start(job('a'));
  const seen = watch(await log.follow(job('a'), 0));
  await vi.advanceTimersByTimeAsync(7_999);
  expect(seen).toEqual([START]);
  await vi.advanceTimersByTimeAsync(1);
  expect(seen).toEqual([START, 'silence']);
  await vi.advanceTimersByTimeAsync(291_999);
  expect(signals[0].aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect([signals[0].aborted, seen.at(-1).code]).toEqual([true, 'timeout']);
});

it('stops a turn unread for 60 s, and keeps it for 5 minutes more', async () => {
  const { log, signals } = logOf([START]);
  await log.start(job('a'));
  await vi.advanceTimersByTimeAsync(59_999);
  expect(signals[0].aborted).toBe(false);
  await vi.advanceTimersByTimeAsync(1);
  expect(signals[0].aborted).toBe(true);
  await vi.advanceTimersByTimeAsync(300_000);
  expect(await log.stop(job('a'))).toBe(true);
  await vi.advanceTimersByTimeAsync(200);
  expect(await log.stop(job('a'))).toBe(false);
  expect(vi.getTimerCount()).toBe(0);
});

it('ends a stopped turn within 200 ms even if its provider does not', async () => {
  const { log } = logOf([START]);
  await log.start(job('a'));
  const seen = watch(await log.follow(job('a'), 0));
  await log.stop(job('a'));
  await vi.advanceTimersByTimeAsync(199);
  expect(seen).toMatchObject([START, { type: 'done', stopped: true }]);
});

// Another node's order, or a Durable Object's caller, does not wait for the ledger as a local stop does.
describe.each([100, 1000])('a turn stopped during an admission of %i ms', (ms) => {
  async function stopEarly(admit: () => AsyncGenerator) {
    const log = new MemoryTurnLog(
      () => new Promise((resolve) => setTimeout(resolve, ms)).then(admit),
      () => {},
    );
    const started = log.start(job('a')).catch(() => 'refused');
    log.find(keyOf(job('a'))).stop();
    await vi.advanceTimersByTimeAsync(2000);
    return { log, started: await started };
  }

  it('still begins with its start event', async () => {
    const { log } = await stopEarly(async function* () {
      yield START;
      await new Promise(() => {});
    });
    const seen = watch(await log.follow(job('a'), 0));
    await vi.advanceTimersByTimeAsync(0);
    expect(seen).toMatchObject([START, { type: 'done', stopped: true }]);
  });

  it('leaves nothing behind if it is then refused', async () => {
    const { log, started } = await stopEarly(() => refuse('rate_limited', ''));
    expect([started, await log.stop(job('a')), vi.getTimerCount()]).toEqual(['refused', false, 0]);
  });
});

it('ends a turn that outgrows its limit', async () => {
  const text = { type: 'text', text: 'x'.repeat(400) };
  const { log } = logOf(Array(100).fill(text), { turnCharacters: 1000 });
  await log.start(job('a'));
  const seen = watch(await log.follow(job('a'), 0));
  await vi.advanceTimersByTimeAsync(0);
  expect(seen).toMatchObject([text, text, text, { type: 'error', code: 'too_long' }]);
});

it.each([{ logTurns: 2 }, { logCharacters: 40 }])(
  'forgets the oldest finished turns past %j',
  async (limits) => {
    const { log } = logOf([{ type: 'done' }], limits);
    for (const id of 'abc') await log.start(job(id)).then(() => vi.advanceTimersByTimeAsync(0));
    expect(await Promise.all([...'abc'].map((id) => log.stop(job(id))))).toEqual([false, true, true]);
  },
);

it('refuses a new turn rather than forget a running one', async () => {
  const { log } = logOf([START], { logTurns: 1 });
  await log.start(job('a'));
  await expect(log.start(job('b'))).rejects.toMatchObject({ status: 429 });
  expect(await log.start(job('a'))).toBe('joined');
});

it('queues nothing for a reader that has stalled', async () => {
  const { log, signals } = logOf(Array(10_000).fill(START));
  await log.start(job('a'));
  await vi.advanceTimersByTimeAsync(0);
  const frame = vi.fn(frameWithId);
  await encodeBatches(await log.follow(job('a'), 0), frame)
    .getReader()
    .read();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(frame).toHaveBeenCalledTimes(256);
  expect(signals[0].aborted).toBe(true);
});
