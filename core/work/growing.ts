// Lists of numbers that grow, and take less time and memory than arrays do.

type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array;

/** The same array if it has room for so many, and otherwise a longer copy. */
export function withRoom<List extends Numbers>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = new (list.constructor as new (length: number) => List)(Math.max(length, 2 * list.length));
  longer.set(list);
  return longer;
}

export class GrowingList<List extends Numbers> {
  length: number = 0;

  /** Only its first `length` items count. */
  constructor(public items: List) {}

  push(item: number): void {
    this.items = withRoom(this.items, this.length + 1);
    this.items[this.length++] = item;
  }

  /** Makes it longer by so many, and returns where they start. */
  extend(count: number): number {
    this.items = withRoom(this.items, (this.length += count));
    return this.length - count;
  }

  copy(): List {
    return this.items.slice(0, this.length) as List;
  }
}
