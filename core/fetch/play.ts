// How a game is known once another program has dropped its address: by who played which moves, and when.
import type { TagPair } from '../chess/tree/visitor';
import { wordsOf } from '../database/names';
import { firstPossibleDay, lastPossibleDay, readDay, type Day } from '../database/tagValues';
import { hashOfText } from '../text/hashes';
import { tagValue } from './identity';

const DAY_TAGS = ['Date', 'UTCDate', 'EndDate'];

/** Plain data, with no slice of the text that it was read from. */
export interface Play {
  /** Of the players and the moves. */
  readonly hash: string;
  readonly days: readonly Day[];
  /** `UTCTime` as a number, if there is one. */
  readonly time?: number;
}

/** Programs differ in how they spell a move, but not in the square that it goes to. */
function targetOf(move: string): string {
  return move.match(/[a-h][1-8]/g)?.at(-1) ?? 'O'.repeat(move.match(/[O0]/gi)?.length ?? 0);
}

export function playOf(tags: readonly TagPair[], mainLine: string): Play {
  const players = ['White', 'Black'].map((side) => wordsOf(tagValue(tags, side)).join(''));
  const targets = mainLine.split(' ').map(targetOf).filter(Boolean);
  const time = tagValue(tags, 'UTCTime').replace(/\D/g, '');
  return {
    hash: [players, targets].map((words) => hashOfText(words.join(' '), 1)).join(),
    days: DAY_TAGS.map((name) => readDay(tagValue(tags, name))).filter(Boolean),
    time: time === '' ? undefined : Number(time),
  };
}

function mayBeOneDay(one: Day, other: Day): boolean {
  return firstPossibleDay(one) <= lastPossibleDay(other) && firstPossibleDay(other) <= lastPossibleDay(one);
}

/** What either leaves unsaid does not count. */
function mayBeAtOneTime(one: Play, other: Play): boolean {
  if (one.time !== undefined && other.time !== undefined && one.time !== other.time) return false;
  if (one.days.length === 0 || other.days.length === 0) return true;
  return one.days.some((day) => other.days.some((each) => mayBeOneDay(day, each)));
}

/** The games of a text that have no address. Each stands for one game of a site, since short games do recur. */
export class UnaddressedGames {
  private readonly byHash = new Map<string, Play[]>();

  add(play: Play): void {
    const alike = this.byHash.get(play.hash);
    if (alike) alike.push(play);
    else this.byHash.set(play.hash, [play]);
  }

  /** Whether this game is among them. If so, it is taken out. */
  claim(play: Play): boolean {
    const alike = this.byHash.get(play.hash) ?? [];
    const at = alike.findIndex((each) => mayBeAtOneTime(each, play));
    if (at >= 0) alike.splice(at, 1);
    return at >= 0;
  }
}
