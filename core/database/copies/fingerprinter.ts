// Takes a game's fingerprint.
import { marksUnplayedGame } from '../../chess/pgn/tags/names';
import { isUnknown } from '../../chess/pgn/tags/unknown';
import { TagCache } from '../../chess/tree/tagCache';
import { hashOfText, mixed } from '../../text/hashes';
import { readDay, resultCode } from '../tagValues';
import { BLACK_PLAYER, DAY, FINGERPRINT_WIDTH, MOST_PLIES, MOVES_HASH, MOVES_KEY } from './fingerprint';
import { MOVES_START, NO_KEY, PAIRING_KEY, PLIES, RESULT, ROUND, SHORTEST_UNIQUE_GAME } from './fingerprint';
import { TIME_OF_DAY, WHITE_PLAYER, hashOfMoves } from './fingerprint';
import { playerCodeOf } from './players';

export interface PlayedGame {
  /** None for the usual start. */
  readonly setUp?: string;
  readonly isChess960: boolean;
  /** The main line is `plies` of these, from `firstMove` on. */
  readonly moves: Uint16Array;
  readonly firstMove: number;
  readonly plies: number;
  readonly hasVariations: boolean;
  /** The result written after the moves. */
  readonly result: string;
}

// What else is noted of a game's tags, after its row.
const WHITE_INITIALS = FINGERPRINT_WIDTH;
const BLACK_INITIALS = FINGERPRINT_WIDTH + 1;
const WRITTEN_ROUND = FINGERPRINT_WIDTH + 2;
const EVENT = FINGERPRINT_WIDTH + 3;
const SITE = FINGERPRINT_WIDTH + 4;
const IS_CHAPTER = FINGERPRINT_WIDTH + 5;
const IGNORED = FINGERPRINT_WIDTH + 6;

function knownHash(value: string): number {
  return isUnknown(value) ? 0 : hashOfText(value);
}

/** Where in the row a tag goes, and then its numbers. */
function numbersOf(name: string, value: string): number[] {
  if (name === 'White' || name === 'Black') {
    const { surname, otherSurname, givenNames, initials } = playerCodeOf(value);
    return [name === 'White' ? WHITE_PLAYER : BLACK_PLAYER, surname, otherSurname, givenNames, initials];
  }
  if (name === 'Date') return [DAY, readDay(value)];
  if (name === 'Round') return [ROUND, parseInt(value) | 0, hashOfText(value)];
  if (name === 'Event' || name === 'Site') return [name === 'Event' ? EVENT : SITE, knownHash(value)];
  if (name === 'Result') return [RESULT, resultCode('*', value)];
  if (name === 'UTCTime' || name === 'Time' || name === 'EndTime') return [TIME_OF_DAY, knownHash(value)];
  return marksUnplayedGame(name) ? [IS_CHAPTER, 1] : [IGNORED];
}

const cache = new TagCache(5, (name, value, rows, at) => {
  const numbers = numbersOf(name, value);
  for (let each = 0; each < numbers.length; each++) rows[at + each] = numbers[each];
});

/** For each game, call `nextGame`, then `tag` for each tag, and then `finish`. */
export class Fingerprinter {
  /** It starts with the fingerprint. */
  readonly row: Int32Array = new Int32Array(IGNORED + 1);

  nextGame(): void {
    const { row } = this;
    for (let at = 0; at < row.length; at++) row[at] = 0;
  }

  tag(name: string, value: string, number?: number): void {
    const at = cache.rowOf(name, value, number);
    const { row } = this;
    const { rows } = cache;
    const field = rows[at];
    row[field] = field === TIME_OF_DAY ? row[field] ^ rows[at + 1] : rows[at + 1];
    if (field === ROUND) row[WRITTEN_ROUND] = rows[at + 2];
    if (field > BLACK_PLAYER) return;
    row[field + 1] = rows[at + 2];
    row[field + 2] = rows[at + 3];
    row[field === WHITE_PLAYER ? WHITE_INITIALS : BLACK_INITIALS] = rows[at + 4];
  }

  /** Returns false for chapters, puzzles and lines of analysis, which repeat each other by design. */
  finish({ setUp, isChess960, moves, firstMove, plies, hasVariations, result }: PlayedGame): boolean {
    const { row } = this;
    if (row[IS_CHAPTER] !== 0 || plies > MOST_PLIES) return false;
    // Only its day and round tell one forfeit from another.
    if (plies === 0 && (row[ROUND] === 0 || row[DAY] === 0)) return false;
    if (result !== '*') row[RESULT] = resultCode(result);
    const isLong = plies >= SHORTEST_UNIQUE_GAME;
    const named = Number(row[WHITE_PLAYER] !== 0) + Number(row[BLACK_PLAYER] !== 0);
    const isPuzzleLike = named < 2 || (setUp !== undefined && !isChess960);
    // A server's time of day shows that the game was played, even between guests.
    if (row[TIME_OF_DAY] === 0 && (named === 0 || (isPuzzleLike && !isLong))) return false;
    if (hasVariations && row[DAY] === 0 && row[RESULT] === 0) return false;
    const start = setUp === undefined ? 0 : hashOfText(setUp);
    const occasion = mixed(mixed(mixed(start, row[EVENT]), row[SITE]), row[ROUND] && row[WRITTEN_ROUND]);
    const pairing = mixed(mixed(occasion, row[WHITE_INITIALS]), row[BLACK_INITIALS]);
    row[PAIRING_KEY] = mixed(pairing, plies === 0 ? 0 : moves[firstMove]) || 1;
    row[MOVES_KEY] = isLong ? mixed(start, hashOfMoves(moves, firstMove, SHORTEST_UNIQUE_GAME)) || 1 : NO_KEY;
    row[PLIES] = plies;
    row[MOVES_HASH] = hashOfMoves(moves, firstMove, plies);
    row[MOVES_START] = firstMove;
    return true;
  }
}
