// Stretches of time, in milliseconds since 1970.

/** From `from`, up to but not including `to`. */
export interface Period {
  readonly from: number;
  readonly to: number;
}

export const ALL_TIME: Period = { from: 0, to: Infinity };

export function isWithin({ from, to }: Period, time: number): boolean {
  return time >= from && time < to;
}

export function overlap(a: Period, b: Period): Period | undefined {
  const both = { from: Math.max(a.from, b.from), to: Math.min(a.to, b.to) };
  return both.from < both.to ? both : undefined;
}
