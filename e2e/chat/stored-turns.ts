import type { Page } from '@playwright/test';

/** A turn in format 1, which every later release must open. */
export const SAMPLE_TURN = {
  version: 1,
  effect: 'beam',
  at: 1_800_000_000_000,
  id: 'sample',
  prompt: { text: 'calmer' },
  reply: 'Now **slower**.',
  state: 'done',
  lastEventId: '4',
  provider: 'tuner',
  before: { duration: 2 },
  after: { duration: 3.2 },
  applied: { duration: 3.2 },
  receipt: { usage: { costUsd: 0.02 }, turnsRemaining: 1 },
};

/** Requests and replies of varied height: two messages a turn. */
export const manyTurns = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    ...SAMPLE_TURN,
    at: index,
    id: `turn-${index}`,
    prompt: { text: `Request ${index}` },
    reply: `Reply ${index}. ${'Some **more** words. '.repeat((index * 7) % 23)}`,
    applied: index % 3 ? {} : SAMPLE_TURN.applied,
  }));

/** Adds to the chat's database from a page of the site, and gives the id of every record in it. */
export function storeTurns(page: Page, turns: object[] = []): Promise<string[]> {
  return page.evaluate(async (json) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open('sheen-chat', 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore('turns', { keyPath: ['effect', 'at', 'id'] });
    const transaction = (await result(opening)).transaction('turns', 'readwrite');
    const store = transaction.objectStore('turns');
    for (const turn of JSON.parse(json)) store.put(turn);
    const keys = store.getAllKeys();
    await new Promise((resolve) => (transaction.oncomplete = resolve));
    return keys.result.map((key) => (key as string[])[2]!);
  }, JSON.stringify(turns));
}
