// Lists of numbers that grow, and take less time and memory than arrays do.

type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array;

/** The same array if it has room for so many, and otherwise a longer copy. */
export function withRoom<List extends Numbers>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = new (list.constructor as new (length: number) => List)(Math.max(length, 2 * list.length));
  longer.set(list);
  return longer;
}
