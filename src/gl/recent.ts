export type Cache<T> = (key: string, make: () => T) => T;

/** Remembers what was made for the last `limit` keys. */
export function recent<T>(limit: number, onDrop?: (old: T) => unknown): Cache<T> {
  const made = new Map<string, T>();
  return (key, make) => {
    if (!made.has(key)) {
      for (const [oldKey, old] of made) {
        if (made.size < limit) break;
        made.delete(oldKey);
        onDrop?.(old);
      }
      made.set(key, make());
    }
    return made.get(key)!;
  };
}
