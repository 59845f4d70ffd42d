import { within } from '../within';
import type { LedgerStore } from './store';

const STORE_TIMEOUT_MS = 5000;
const ATTEMPTS = 200;

type Edit<Result> = (stored: (string | undefined)[]) => { result: Result; texts?: string[] };

/** Atomic edits on a store. They queue within a process, so that a swap loses only to another process. */
export function createTransactor(store: LedgerStore) {
  let queue: Promise<unknown> = Promise.resolve();
  let lastOutage: { cause: unknown } | undefined;
  const ask = <Value>(work: Promise<Value>) =>
    within(STORE_TIMEOUT_MS, work).catch((cause: unknown) => {
      lastOutage = { cause };
      throw cause;
    });

  return function transact<Result>(keys: string[], expiresAt: number, edit: Edit<Result>): Promise<Result> {
    const outageAtStart = lastOutage;
    const done = queue.then(async () => {
      // Those who queued behind a failure do not each wait out a timeout of their own.
      if (lastOutage !== outageAtStart) throw lastOutage!.cause;
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const stored = await ask(store.read(keys));
        const { result, texts } = edit(stored);
        const changes = texts?.map((after, index) => ({ key: keys[index]!, before: stored[index], after }));
        if (!changes || (await ask(store.swap(changes, expiresAt)))) return result;
        await new Promise((resolve) => setTimeout(resolve, Math.random() * 10));
      }
      throw new Error('The ledger is too busy.');
    });
    queue = done.catch(() => {});
    return done;
  };
}
