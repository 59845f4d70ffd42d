export type Cache<T> = (key: string, make: () => T) => T;

/** Remembers what was made for the last `limit` keys. */
export function recent<T>(limit: number, onDrop?: (old: T) => unknown): Cache<T> {
  const made = new Map<string, T>();
  return (key, make) => {
    if (!made.has(key)) {
      if (made.size === limit) {
        const [oldKey, old] = [...made][0]!;
        made.delete(oldKey);
        onDrop?.(old);
      }
      made.set(key, make());
    }
    return made.get(key)!;
  };
}
