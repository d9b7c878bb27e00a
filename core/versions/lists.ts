// Three-way choices for single values and for lists.
import { diffIndices } from 'node-diff3';

export type Side = 'ours' | 'theirs';

export interface Three<T> {
  readonly ours: T;
  readonly base: T;
  readonly theirs: T;
}

export function mapThree<T, U>({ ours, base, theirs }: Three<T>, change: (each: T) => U): Three<U> {
  return { base: change(base), ours: change(ours), theirs: change(theirs) };
}

/** The side whose value holds. Nothing if each changed it in its own way. */
export function sideThatHolds<T>({ ours, base, theirs }: Three<T>): Side | undefined {
  if (theirs === base || theirs === ours) return 'ours';
  return ours === base ? 'theirs' : undefined;
}

/** Settles every conflict for one side, and notes that there was one. */
export class Referee {
  hasConflict: boolean = false;

  constructor(private readonly favoured: Side) {}

  settle(): Side {
    this.hasConflict = true;
    return this.favoured;
  }

  sideFor<T>(values: Three<T>): Side {
    return sideThatHolds(values) ?? this.settle();
  }
}

/** What either side added, and what neither removed. Ours come first. */
export function mergeSets<T>({ ours, base, theirs }: Three<readonly T[]>): T[] {
  const kept = ours.filter((item) => theirs.includes(item) || !base.includes(item));
  return [...kept, ...theirs.filter((item) => !ours.includes(item) && !base.includes(item))];
}

/** The fewest items of both lists whose moving explains the second's order. No list may repeat an item. */
export function movedItems<T>(before: readonly T[], after: readonly T[]): Set<T> {
  const [inBefore, inAfter] = [new Set(before), new Set(after)];
  const hunks = diffIndices(
    before.filter((item) => inAfter.has(item)),
    after.filter((item) => inBefore.has(item)),
  );
  return new Set(hunks.flatMap(({ buffer2Content }) => buffer2Content));
}

/** Every item of either side, where the side that added or moved it put it. If both did, our place holds. */
export function mergeOrder<T>({ ours, base, theirs }: Three<readonly T[]>): T[] {
  const [weMoved, theyMoved] = [movedItems(base, ours), movedItems(base, theirs)];
  const own = ours.filter((item) => weMoved.has(item) || !theyMoved.has(item));
  const isOwn = new Set(own);
  const placed = theirs.filter((item) => !weMoved.has(item) || !isOwn.has(item));
  const crossing = movedItems(own, placed);
  const merged: T[] = [];
  let waiting: T[] = [];
  let next = 0;
  for (const item of placed) {
    if (!isOwn.has(item)) waiting.push(item);
    if (!isOwn.has(item) || crossing.has(item)) continue;
    while (own[next] !== item) merged.push(own[next++]);
    for (const each of waiting) merged.push(each);
    merged.push(own[next++]);
    waiting = [];
  }
  return merged.concat(own.slice(next), waiting);
}

/** One thing in each version that has it. */
export type Match<T> = { -readonly [Version in keyof Three<T>]?: T };

/** For each item of the second list, the one of the first that it is a version of. */
export type Pairing<T> = (before: readonly T[], after: readonly T[]) => Map<T, T>;

/** The three lists, with one shared `Match` for each thing. `pairAdded` is for what both sides added. */
export function matchThree<T>(
  lists: Three<readonly T[]>,
  pair: Pairing<T>,
  pairAdded: Pairing<T> = pair,
): Three<Match<T>[]> {
  const matches = new Map<T | undefined, Match<T>>(lists.base.map((base) => [base, { base }]));
  const [ourBases, theirBases] = [pair(lists.base, lists.ours), pair(lists.base, lists.theirs)];
  const twins = pairAdded(
    lists.ours.filter((item) => !ourBases.has(item)),
    lists.theirs.filter((item) => !theirBases.has(item)),
  );
  const join = (side: Side, item: T, partner: T | undefined): Match<T> => {
    const match = matches.get(partner) ?? {};
    match[side] = item;
    matches.set(item, match);
    return match;
  };
  return {
    base: [...matches.values()],
    ours: lists.ours.map((item) => join('ours', item, ourBases.get(item))),
    theirs: lists.theirs.map((item) => join('theirs', item, theirBases.get(item) ?? twins.get(item))),
  };
}

/** Pairs the best-scored first. A pair with no score is never made. */
export function pairBest<T>(candidates: readonly { before: T; after: T; score: number }[]): Map<T, T> {
  const pairs = new Map<T, T>();
  const taken = new Set<T>();
  for (const { before, after, score } of candidates.toSorted((a, b) => b.score - a.score)) {
    if (score <= 0 || taken.has(before) || pairs.has(after)) continue;
    taken.add(before);
    pairs.set(after, before);
  }
  return pairs;
}

export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function countShared<T>(a: ReadonlySet<T>, b: ReadonlySet<T>): number {
  let count = 0;
  for (const item of a) if (b.has(item)) count++;
  return count;
}
