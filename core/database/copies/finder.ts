// Decides whether a game is a copy of an earlier one. Only a few numbers are kept for each game.
import { t } from '../../text/l10n';
import { withRoom } from '../../work/growing';
import { firstPossibleDay, lastPossibleDay, type Day } from '../tagValues';
import {
  BLACK_PLAYER,
  DAY,
  FINGERPRINT_WIDTH,
  MOVES_HASH,
  MOVES_KEY,
  MOVES_START,
  NO_KEY,
} from './fingerprint';
import { PAIRING_KEY, PLIES, RESULT, ROUND, SHORTEST_UNIQUE_GAME, TIME_OF_DAY } from './fingerprint';
import { WHITE_PLAYER, hashOfMoves, type Fingerprints } from './fingerprint';
import { isSamePlayer } from './players';
import { RecentMoves } from './recentMoves';

export const DUPLICATE_GAME = 'duplicate-game';

export interface Copy {
  /** The `place` that was passed to `add` with the earlier game. */
  readonly place: number;
  /** Which of the two is cut short. */
  readonly shorter?: 'earlier' | 'later';
  readonly hasOtherResult?: boolean;
}

export function copyMessage({ shorter, hasOtherResult }: Copy, line: number): string {
  if (hasOtherResult) return t('The file has this game already, with another result, at line {0}', line);
  if (shorter === 'later') return t('This is the game of line {0}, cut short', line);
  if (shorter === 'earlier') return t('The file has this game already, cut short, at line {0}', line);
  return t('The file has this game already, at line {0}', line);
}

// A game's row is its fingerprint, then for each key a link to the previous row in that key's hash bucket, and its place.
const OLDER = FINGERPRINT_WIDTH;
const PLACE = FINGERPRINT_WIDTH + 2;
const WIDTH = FINGERPRINT_WIDTH + 3;

/** The first row stays empty, so that 0 ends a bucket. */
const NO_ROW = 0;
const FIRST_ROWS = 64;
const GROWTH = 4;
/** Limits the search of one bucket, since two engines may play each other a million times. */
const MOST_COMPARED = 200;

/** How much is remembered. Both are powers of two. */
export interface Memory {
  /** After this many games the finder starts afresh, so memory is bounded for any file. */
  readonly games: number;
  /** How many moves of the latest games are kept, to recognise a later copy that is cut short. */
  readonly moves: number;
}

const STREAMING: Memory = { games: 2 ** 20, moves: 2 ** 22 };

function agree(one: number, other: number): boolean {
  return one === other || one === 0 || other === 0;
}

function daysAgree(one: Day, other: Day): boolean {
  if (agree(one, other)) return true;
  return firstPossibleDay(one) <= lastPossibleDay(other) && firstPossibleDay(other) <= lastPossibleDay(one);
}

export class CopyFinder {
  private rows = new Int32Array(FIRST_ROWS * WIDTH);
  /** The hash buckets of the two keys, interleaved. */
  private buckets = new Int32Array(2 * FIRST_ROWS);
  private nextRow = WIDTH;
  private readonly recent: RecentMoves;

  constructor(private readonly memory: Memory = STREAMING) {
    this.recent = new RecentMoves(memory.moves);
  }

  /**
   * Adds one of the games, and returns the earlier one that it copies, if any. `place` is the caller's id for it. Later
   * copies are compared with the longest so far.
   */
  add({ rows: given, moves }: Fingerprints, index: number, place: number): Copy | undefined {
    if (this.nextRow === this.rows.length) this.makeRoom();
    const { rows, nextRow: game } = this;
    for (let at = 0; at < FINGERPRINT_WIDTH; at++) rows[game + at] = given[FINGERPRINT_WIDTH * index + at];
    rows[game + PLACE] = place;
    const row = this.find(game, moves, MOVES_KEY) || this.find(game, moves, PAIRING_KEY);
    if (row === NO_ROW) return void this.keep(game, moves);
    const shorter = this.shorterOf(row, game);
    const copy = agree(rows[row + RESULT], rows[game + RESULT])
      ? { place: rows[row + PLACE], shorter }
      : { place: rows[row + PLACE], hasOtherResult: true };
    // Keep the longer game and the more exact tags. Otherwise a short or vague copy would match two different games.
    if (shorter === 'earlier') {
      rows[row + PAIRING_KEY] = rows[row + MOVES_KEY] = NO_KEY;
      this.keep(game, moves);
    } else {
      rows[row + DAY] = Math.max(rows[row + DAY], rows[game + DAY]);
      rows[row + ROUND] ||= rows[game + ROUND];
      rows[row + TIME_OF_DAY] ||= rows[game + TIME_OF_DAY];
    }
    return copy;
  }

  /**
   * Finds a matching row by one key. Sources spell events differently, so only the pairing key, for short games,
   * includes the event.
   */
  private find(game: number, moves: Uint16Array, column: number): number {
    const { rows } = this;
    const key = rows[game + column];
    if (key === NO_KEY) return NO_ROW;
    let row = this.buckets[this.bucketOf(column, key)];
    for (let count = 0; row !== NO_ROW && count < MOST_COMPARED; count++, row = rows[row + column + OLDER])
      if (rows[row + column] === key && this.isSamePairing(row, game) && this.hasSameMoves(row, game, moves))
        return row;
    return NO_ROW;
  }

  private isSamePairing(row: number, game: number): boolean {
    const { rows } = this;
    const areLong = Math.min(rows[row + PLIES], rows[game + PLIES]) >= SHORTEST_UNIQUE_GAME;
    return (
      agree(rows[row + ROUND], rows[game + ROUND]) &&
      agree(rows[row + TIME_OF_DAY], rows[game + TIME_OF_DAY]) &&
      daysAgree(rows[row + DAY], rows[game + DAY]) &&
      isSamePlayer(rows, row + WHITE_PLAYER, game + WHITE_PLAYER, areLong) &&
      isSamePlayer(rows, row + BLACK_PLAYER, game + BLACK_PLAYER, areLong)
    );
  }

  private shorterOf(row: number, game: number): Copy['shorter'] {
    const lead = this.rows[game + PLIES] - this.rows[row + PLIES];
    return lead === 0 ? undefined : lead > 0 ? 'earlier' : 'later';
  }

  private hasSameMoves(row: number, game: number, moves: Uint16Array): boolean {
    const { rows } = this;
    const shorter = this.shorterOf(row, game);
    if (!shorter) return rows[row + MOVES_HASH] === rows[game + MOVES_HASH];
    if (!this.mayBeCutShort(row, game, shorter)) return false;
    const from = rows[game + MOVES_START];
    return shorter === 'later'
      ? this.recent.startWith(rows[row + MOVES_START], moves.subarray(from, from + rows[game + PLIES]))
      : hashOfMoves(moves, from, rows[row + PLIES]) === rows[row + MOVES_HASH];
  }

  /**
   * A shorter game with a different result is a different game. Lines with neither result nor date are analysis, not
   * copies.
   */
  private mayBeCutShort(row: number, game: number, shorter: Copy['shorter']): boolean {
    const { rows } = this;
    const [ofShort, ofLong] = (shorter === 'earlier' ? [row, game] : [game, row]).map(
      (at) => rows[at + RESULT],
    );
    return (ofShort === 0 || ofShort === ofLong) && (ofLong !== 0 || rows[game + DAY] !== 0);
  }

  private keep(game: number, moves: Uint16Array): void {
    const { rows } = this;
    const from = rows[game + MOVES_START];
    rows[game + MOVES_START] = this.recent.add(moves.subarray(from, from + rows[game + PLIES]));
    this.link(game);
    this.nextRow += WIDTH;
  }

  private bucketOf(column: number, key: number): number {
    return ((key << 1) & (this.buckets.length - 1)) + column;
  }

  private link(row: number): void {
    const { rows, buckets } = this;
    for (let column = PAIRING_KEY; column <= MOVES_KEY; column++) {
      if (rows[row + column] === NO_KEY) continue;
      const bucket = this.bucketOf(column, rows[row + column]);
      rows[row + column + OLDER] = buckets[bucket];
      buckets[bucket] = row;
    }
  }

  private makeRoom(): void {
    const { rows, buckets } = this;
    if (rows.length >= this.memory.games * WIDTH) {
      buckets.fill(NO_ROW);
      this.nextRow = WIDTH;
      return;
    }
    this.rows = withRoom(rows, GROWTH * rows.length);
    this.buckets = new Int32Array(GROWTH * buckets.length);
    for (let row = WIDTH; row < rows.length; row += WIDTH) this.link(row);
  }
}
