/** Remembers what was made for the last `limit` keys, so that like elements share one bake. */
export function recent<T>(limit: number): (key: string, make: () => T) => T {
  const made = new Map<string, T>();
  return (key, make) => {
    if (!made.has(key)) {
      if (made.size >= limit) made.delete(made.keys().next().value!);
      made.set(key, make());
    }
    return made.get(key)!;
  };
}
