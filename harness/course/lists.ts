/** Groups the items under each of their keys. */
export function indexBy<T, K>(items: T[], keysOf: (item: T) => K[]): Map<K, T[]> {
  const index = new Map<K, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (!index.get(key)?.push(item)) index.set(key, [item]);
    }
  }
  return index;
}

/** Orders text by code unit, which is the same on every system. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function sharedStart(texts: string[]): string {
  let start = texts[0] ?? "";
  for (const text of texts) while (!text.startsWith(start)) start = start.slice(0, -1);
  return start;
}

/** Whether two lists have the very same items, in the same order. */
export function areSame<T>(a: T[], b: T[]): boolean {
  return a.length === b.length && a.every((item, at) => item === b[at]);
}
