/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

/** The largest of the groups that a key makes; the first, of equals. */
export function largestGroup<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] {
  return (
    [...groupBy(items, keyOf).values()].sort((one, other) => other.length - one.length)[0] ?? []
  );
}
