/** The one stretch in which two lists of texts differ. */
export class Difference<T extends { readonly text: string }> {
  readonly gone: readonly T[];
  readonly come: readonly T[];
  /** How many items are the same above the stretch. */
  readonly head: number;

  constructor(before: readonly T[], after: readonly T[]) {
    const most = Math.min(before.length, after.length);
    const isSame = (a: T, b: T): boolean => a === b || a.text === b.text;
    let head = 0;
    let tail = 0;
    while (head < most && isSame(before[head], after[head])) head++;
    while (head + tail < most && isSame(before[before.length - 1 - tail], after[after.length - 1 - tail]))
      tail++;
    this.head = head;
    this.gone = before.slice(head, before.length - tail);
    this.come = after.slice(head, after.length - tail);
  }

  /** Where an item of the old list is in the new one, if it lies outside the stretch. */
  indexAfter(index: number): number | undefined {
    if (index < this.head) return index;
    const isBelow = index >= this.head + this.gone.length;
    return isBelow ? index + this.come.length - this.gone.length : undefined;
  }
}
