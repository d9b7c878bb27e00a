/** Long work that stops now and then, so that a server can answer a keystroke in between. */
export type Work<Result> = Generator<void, Result, void>;

export function finished<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

const COMPARISONS_PER_STEP = 4096;

/** The indexes of the keys, in the order that `isBefore` gives. Equal keys keep theirs. A native sort could not stop. */
export function* sortedIndexes<Key>(
  keys: readonly Key[],
  isBefore: (a: Key, b: Key) => boolean,
): Work<Uint32Array> {
  const { length } = keys;
  let [from, to] = [new Uint32Array(length).map((_, index) => index), new Uint32Array(length)];
  for (let width = 1; width < length; width *= 2) {
    for (let start = 0; start < length; start += 2 * width) {
      const middle = Math.min(start + width, length);
      const end = Math.min(middle + width, length);
      for (let at = start, left = start, right = middle; at < end; at++) {
        const isRight = left === middle || (right < end && isBefore(keys[from[right]], keys[from[left]]));
        to[at] = from[isRight ? right++ : left++];
        if (at % COMPARISONS_PER_STEP === 0) yield;
      }
    }
    [from, to] = [to, from];
  }
  return from;
}

/** Does the numbers up to `count`, so many at a time. */
export function* inSteps(
  count: number,
  step: number,
  doSome: (from: number, to: number) => void,
): Work<void> {
  for (let from = 0; from < count; from += step) yield doSome(from, Math.min(count, from + step));
}
