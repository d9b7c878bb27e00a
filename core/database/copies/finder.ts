// Decides whether a game is a copy of an earlier one. Only a few numbers are kept for each game.
import { t } from '../../text/l10n';
import { firstPossibleDay, lastPossibleDay, type Day } from '../tagValues';
import { NO_KEY, SHORTEST_UNIQUE_GAME, hashOfMoves, type Fingerprint } from './fingerprint';
import { isSamePlayer, type PlayerCode } from './players';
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

// The columns of a game's row. Each key is followed by a link to the previous row in that key's hash bucket.
const PAIRING_KEY = 0;
const MOVES_KEY = 2;
const OLDER = 1;
// A player takes three numbers.
const WHITE_PLAYER = 4;
const BLACK_PLAYER = 7;
const TIME_OF_DAY = 10;
const DAY = 11;
const ROUND = 12;
const RESULT = 13;
const PLIES = 14;
const MOVES_HASH = 15;
const MOVES_START = 16;
const PLACE = 17;
const WIDTH = 18;

/** The first row stays empty, so that 0 ends a bucket. */
const NO_ROW = 0;
const FIRST_ROWS = 64;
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
   * Adds a game, and returns the earlier one that it copies, if any. `place` is the caller's id for it. Later copies
   * are compared with the longest so far.
   */
  add(game: Fingerprint, place: number): Copy | undefined {
    const row = this.find(game, MOVES_KEY, game.movesKey) || this.find(game, PAIRING_KEY, game.pairingKey);
    if (row === NO_ROW) return void this.keep(game, place);
    const { rows } = this;
    const shorter = this.shorterOf(row, game);
    const copy = agree(rows[row + RESULT], game.result)
      ? { place: rows[row + PLACE], shorter }
      : { place: rows[row + PLACE], hasOtherResult: true };
    // Keep the longer game and the more exact tags. Otherwise a short or vague copy would match two different games.
    if (shorter === 'earlier') {
      rows[row + PAIRING_KEY] = rows[row + MOVES_KEY] = NO_KEY;
      this.keep(game, place);
    } else {
      rows[row + DAY] = Math.max(rows[row + DAY], game.day);
      rows[row + ROUND] ||= game.round;
      rows[row + TIME_OF_DAY] ||= game.timeOfDay;
    }
    return copy;
  }

  /**
   * Finds a matching row by one key. Sources spell events differently, so only the pairing key, for short games,
   * includes the event.
   */
  private find(game: Fingerprint, column: number, key: number): number {
    if (key === NO_KEY) return NO_ROW;
    const { rows } = this;
    let row = this.buckets[this.bucketOf(column, key)];
    for (let count = 0; row !== NO_ROW && count < MOST_COMPARED; count++, row = rows[row + column + OLDER])
      if (rows[row + column] === key && this.isSamePairing(row, game) && this.hasSameMoves(row, game))
        return row;
    return NO_ROW;
  }

  private isSamePairing(row: number, { white, black, timeOfDay, day, round, moves }: Fingerprint): boolean {
    const { rows } = this;
    const areLong = Math.min(rows[row + PLIES], moves.length) >= SHORTEST_UNIQUE_GAME;
    return (
      agree(rows[row + ROUND], round) &&
      agree(rows[row + TIME_OF_DAY], timeOfDay) &&
      daysAgree(rows[row + DAY], day) &&
      isSamePlayer(this.playerAt(row + WHITE_PLAYER), white, areLong) &&
      isSamePlayer(this.playerAt(row + BLACK_PLAYER), black, areLong)
    );
  }

  private playerAt(at: number): Omit<PlayerCode, 'initials'> {
    const { rows } = this;
    return { surname: rows[at], otherSurname: rows[at + 1], givenNames: rows[at + 2] };
  }

  private keepPlayer(at: number, { surname, otherSurname, givenNames }: PlayerCode): void {
    const { rows } = this;
    rows[at] = surname;
    rows[at + 1] = otherSurname;
    rows[at + 2] = givenNames;
  }

  private shorterOf(row: number, { moves }: Fingerprint): Copy['shorter'] {
    const plies = this.rows[row + PLIES];
    return plies === moves.length ? undefined : plies < moves.length ? 'earlier' : 'later';
  }

  private hasSameMoves(row: number, game: Fingerprint): boolean {
    const { rows } = this;
    const shorter = this.shorterOf(row, game);
    if (shorter && !this.mayBeCutShort(row, game, shorter)) return false;
    return shorter === 'later'
      ? this.recent.startWith(rows[row + MOVES_START], game.moves)
      : hashOfMoves(game.moves, rows[row + PLIES]) === rows[row + MOVES_HASH];
  }

  /**
   * A shorter game with a different result is a different game. Lines with neither result nor date are analysis, not
   * copies.
   */
  private mayBeCutShort(row: number, { result, day }: Fingerprint, shorter: Copy['shorter']): boolean {
    const earlier = this.rows[row + RESULT];
    const [ofShort, ofLong] = shorter === 'earlier' ? [earlier, result] : [result, earlier];
    return (ofShort === 0 || ofShort === ofLong) && (ofLong !== 0 || day !== 0);
  }

  private keep(game: Fingerprint, place: number): void {
    if (this.nextRow === this.rows.length) this.makeRoom();
    const { rows, nextRow: row } = this;
    const { white, black, moves } = game;
    rows[row + PAIRING_KEY] = game.pairingKey;
    rows[row + MOVES_KEY] = game.movesKey;
    this.keepPlayer(row + WHITE_PLAYER, white);
    this.keepPlayer(row + BLACK_PLAYER, black);
    rows[row + TIME_OF_DAY] = game.timeOfDay;
    rows[row + DAY] = game.day;
    rows[row + ROUND] = game.round;
    rows[row + RESULT] = game.result;
    rows[row + PLIES] = moves.length;
    rows[row + MOVES_HASH] = hashOfMoves(moves, moves.length);
    rows[row + MOVES_START] = this.recent.add(moves);
    rows[row + PLACE] = place;
    this.link(row);
    this.nextRow += WIDTH;
  }

  private bucketOf(column: number, key: number): number {
    return ((key << 1) & (this.buckets.length - 1)) + Number(column === MOVES_KEY);
  }

  private link(row: number): void {
    const { rows, buckets } = this;
    for (let column = PAIRING_KEY; column <= MOVES_KEY; column += MOVES_KEY) {
      if (rows[row + column] === NO_KEY) continue;
      const bucket = this.bucketOf(column, rows[row + column]);
      rows[row + column + OLDER] = buckets[bucket];
      buckets[bucket] = row;
    }
  }

  private makeRoom(): void {
    const { rows, buckets } = this;
    if (rows.length === this.memory.games * WIDTH) {
      buckets.fill(NO_ROW);
      this.nextRow = WIDTH;
      return;
    }
    this.rows = new Int32Array(2 * rows.length);
    this.rows.set(rows);
    this.buckets = new Int32Array(2 * buckets.length);
    for (let row = WIDTH; row < rows.length; row += WIDTH) this.link(row);
  }
}
