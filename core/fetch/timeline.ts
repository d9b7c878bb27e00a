// Which periods to ask lichess for. A file cannot tell a gap from a holiday, so this needs a list of the games that lichess
// is known to have. The list says nothing of any file: without it, more is asked for, and the result is the same.
import { isWithin, overlap, type Period } from './period';

/** Any game that began from `since` to this one's `start` is listed too. Games that are still being played are listed. */
export type ListedGame = readonly [key: string, start: number, since: number];

/** What one request has brought so far. */
export interface Reply {
  readonly from: number;
  /** Each game's start by its key, in the order in which they came. */
  readonly starts: ReadonlyMap<string, number>;
  readonly isWhole: boolean;
}

const SECOND = 1000;
/** Beyond this, the nearest periods are joined. */
const MOST_REQUESTS = 40;

/**
 * A reply proves nothing about the time after its last game, since it may have ended early. So each period includes a game
 * that is known to follow it.
 */
function doubtfulPeriods(
  listed: readonly ListedGame[],
  wanted: Period,
  isHeld: (key: string) => boolean,
): (Period & { readonly place: number })[] {
  return [...listed, undefined].flatMap((next, place) => {
    const [key, from = 0] = listed[place - 1] ?? [];
    const isLacking = key !== undefined && isWithin(wanted, from) && !isHeld(key);
    const isUnknown = overlap({ from, to: next ? next[2] : Infinity }, wanted) !== undefined;
    const period =
      (isLacking || isUnknown) && overlap({ from, to: next ? next[1] + SECOND : Infinity }, wanted);
    return period ? { ...period, place } : [];
  });
}

/** Oldest first, as `listed` is. */
export function periodsToAsk(
  listed: readonly ListedGame[],
  wanted: Period,
  isHeld: (key: string) => boolean,
): Period[] {
  const doubtful = doubtfulPeriods(listed, wanted, isHeld);
  const gaps = doubtful.map(({ place }, at) => ({
    at,
    games: place - (doubtful[at - 1]?.place ?? -Infinity) - 1,
  }));
  const widest = gaps.filter(({ games }) => games > 0).sort((a, b) => b.games - a.games);
  const starts = widest
    .slice(0, MOST_REQUESTS)
    .map(({ at }) => at)
    .sort((a, b) => a - b);
  return starts.map((at, i) => ({
    from: doubtful[at].from,
    to: doubtful[(starts.at(i + 1) ?? doubtful.length) - 1].to,
  }));
}

export function withReply(listed: readonly ListedGame[], { from, starts, isWhole }: Reply): ListedGame[] {
  const times = [...starts.values()];
  const isProof = isWhole || times.every((time, at) => at === 0 || time >= times[at - 1]);
  const proven = { from, to: isProof ? times.reduce((a, b) => Math.max(a, b), from) : from };
  const oldSince = new Map(listed.map(([key, , since]) => [key, since]));
  // A game that was aborted is no longer sent.
  const others = listed.filter(([key, start]) => !starts.has(key) && !isWithin(proven, start));
  const brought = [...starts].map(([key, start]): ListedGame => [
    key,
    start,
    Math.min(isProof ? from : start, oldSince.get(key) ?? start),
  ]);
  return [...others, ...brought].sort((a, b) => a[1] - b[1] || b[2] - a[2]);
}
