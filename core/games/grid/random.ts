// Part of the file formats: worlds and snake records replay through these numbers, so they never change.

export const LARGEST_SEED = 2 ** 32 - 1;

function stirred(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** A whole number below `count` that depends on nothing but the arguments. */
export function draw(seed: number, stream: number, index: number, count: number): number {
  const bits = stirred(stirred(stirred((seed + 0x9e3779b9) | 0) ^ stream) + index);
  return Math.floor(((bits >>> 0) / 2 ** 32) * count);
}

/** The draws of one stream, one after another. */
export function dice(seed: number, stream: number): (count: number) => number {
  let index = 0;
  return (count) => draw(seed, stream, index++, count);
}
