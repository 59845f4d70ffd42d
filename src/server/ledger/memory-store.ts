import type { LedgerStore } from './store';

/** Forgets everything on exit, so it suits tests and servers with no paid model. */
export function memoryStore(): LedgerStore {
  const entries = new Map<string, string>();
  return {
    read: async (keys) => keys.map((key) => entries.get(key)),
    async swap(changes) {
      if (changes.some(({ key, before }) => entries.get(key) !== before)) return false;
      for (const { key, after } of changes) entries.set(key, after);
      return true;
    },
  };
}
