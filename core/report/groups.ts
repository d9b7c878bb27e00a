/** In the order in which the keys are first met. */
export function groupedBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Of those that are equally common, the first. */
export function mostCommon<Item>(items: Iterable<Item>): Item | undefined {
  return [...groupedBy(items, (item) => item)].sort(([, a], [, b]) => b.length - a.length).at(0)?.[0];
}
