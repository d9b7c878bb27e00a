// What is compared of two games to tell whether one is a copy of the other.
import { marksUnplayedGame } from '../../chess/pgn/tags/names';
import { isUnknown } from '../../chess/pgn/tags/unknown';
import { readDay, resultCode, type Day } from '../tagValues';
import { hashOfText, mixed } from '../../text/hashes';
import { playerCodeOf, type PlayerCode } from './players';

/** In half-moves. Shorter games do get played twice: in a trap, or for an agreed draw. */
export const SHORTEST_UNIQUE_GAME = 40;
/** Nobody has played a longer one. */
export const MOST_PLIES = 2048;
export const NO_KEY = 0;
/** A 30-bit key stays a small integer, which JavaScript engines handle fastest. */
const KEY_MASK = 2 ** 30 - 1;

/** A game and its copy share one of the two keys. In each other number, 0 is "unknown". */
export interface Fingerprint {
  /** A hash of the event, the site and the round as they are written, the players' initials and the first move. */
  readonly pairingKey: number;
  /** A hash of the first moves, where there are too many for two games to share. */
  readonly movesKey: number;
  readonly white: PlayerCode;
  readonly black: PlayerCode;
  /** A hash of the time-of-day tags, which tell apart online games played on one day. */
  readonly timeOfDay: number;
  readonly day: Day;
  readonly round: number;
  readonly result: number;
  /** The main line. */
  readonly moves: Uint16Array;
}

export interface PlayedGame {
  /** None for the usual start. */
  readonly setUp?: string;
  readonly isChess960: boolean;
  readonly moves: Uint16Array;
  readonly hasVariations: boolean;
  /** The result written after the moves. */
  readonly result: string;
}

/** Caches the last result, since consecutive games share most of their tags. */
function rememberingLast<Value>(read: (text: string) => Value): (text: string) => Value {
  let lastText = '';
  let lastValue = read('');
  return (text) => (text === lastText ? lastValue : (lastValue = read((lastText = text))));
}

function knownHash(value: string): number {
  return isUnknown(value) ? 0 : hashOfText(value);
}

const [whiteCode, blackCode] = [playerCodeOf, playerCodeOf].map(rememberingLast);
const [eventHash, siteHash] = [knownHash, knownHash].map(rememberingLast);
const dayIn = rememberingLast(readDay);
const NOBODY = playerCodeOf('');

export function hashOfMoves(moves: Uint16Array, count: number, seed: number = 0): number {
  let hash = seed;
  for (let at = 0; at < count; at++) hash = mixed(hash, moves[at]);
  return hash;
}

/** Builds fingerprints. For each game, call `nextGame`, then `tag` for each tag, then `fingerprintOf`. */
export class Fingerprinter {
  private white = NOBODY;
  private black = NOBODY;
  private day = 0;
  private round = '';
  private result = '';
  private event = 0;
  private site = 0;
  private timeOfDay = 0;
  private isChapter = false;

  nextGame(): void {
    this.white = this.black = NOBODY;
    this.day = this.event = this.site = this.timeOfDay = 0;
    this.round = this.result = '';
    this.isChapter = false;
  }

  tag(name: string, value: string): void {
    if (name === 'White') this.white = whiteCode(value);
    else if (name === 'Black') this.black = blackCode(value);
    else if (name === 'Date') this.day = dayIn(value);
    else if (name === 'Round') this.round = value;
    else if (name === 'Event') this.event = eventHash(value);
    else if (name === 'Site') this.site = siteHash(value);
    else if (name === 'Result') this.result = value;
    else if (name === 'UTCTime' || name === 'Time' || name === 'EndTime') this.timeOfDay ^= knownHash(value);
    else this.isChapter ||= marksUnplayedGame(name);
  }

  /** Returns undefined for chapters, puzzles and lines of analysis, which repeat each other by design. */
  fingerprintOf({
    setUp,
    isChess960,
    moves,
    hasVariations,
    result: written,
  }: PlayedGame): Fingerprint | undefined {
    const { white, black, day, timeOfDay } = this;
    const round = parseInt(this.round) | 0;
    if (this.isChapter || moves.length > MOST_PLIES) return undefined;
    // Only its day and round tell one forfeit from another.
    if (moves.length === 0 && (round === 0 || day === 0)) return undefined;
    const result = resultCode(written, this.result);
    const isLong = moves.length >= SHORTEST_UNIQUE_GAME;
    const named = Number(white.surname !== 0) + Number(black.surname !== 0);
    const isPuzzleLike = named < 2 || (setUp !== undefined && !isChess960);
    // A server's time of day shows that the game was played, even between guests.
    if (timeOfDay === 0 && (named === 0 || (isPuzzleLike && !isLong))) return undefined;
    if (hasVariations && day === 0 && result === 0) return undefined;
    const start = hashOfText(setUp ?? '');
    const occasion = hashOfText(round === 0 ? '' : this.round, mixed(mixed(start, this.event), this.site));
    const pairingKey =
      mixed(mixed(mixed(occasion, white.initials), black.initials), moves.at(0) ?? 0) & KEY_MASK || 1;
    const movesKey = isLong ? hashOfMoves(moves, SHORTEST_UNIQUE_GAME, start) & KEY_MASK || 1 : NO_KEY;
    return { pairingKey, movesKey, white, black, timeOfDay, day, round, result, moves };
  }
}
