// Finds where games first show a pattern. It follows only which squares are occupied, and sets up a board when those fit.
import { startPosition } from '../chess/rules/fen';
import {
  CASTLING,
  EN_PASSANT,
  NULL_MOVE,
  fromOf,
  landingOf,
  rookLandingOf,
  toOf,
  victimSquareOf,
} from '../chess/rules/move';
import { Position } from '../chess/rules/position';
import { Replay } from '../chess/tree/replay';
import { pawnOrderOf, pawnsGoneIn } from './homePawns';
import { ENTER_CODE, FIRST_RARE_CODE, LEAVE_CODE, moveWithCode, numberOf } from './moveCodes';
import { HIGH_BITS, LOW_BITS, occupiedIn, type SquareSet } from './occupancy';
import type { Pattern } from './patterns';
import { USUAL_START, startIn, type GameTable } from './table';

const NOT_REACHED = -1;

const USUAL_OCCUPIED = occupiedIn(startPosition());
const MOST_KNOWN_PATHS = 4096;

/** A move sequence from the usual start, and whether the pattern holds after it. */
interface Path {
  readonly moves: Uint16Array;
  readonly holds: boolean;
}

/** The squares that castling or en passant fills or empties, in one word. */
function changedBy(code: number, bits: Int32Array): number {
  const move = moveWithCode(code);
  if (move === NULL_MOVE) return 0;
  const both = bits[numberOf(fromOf(move))] ^ bits[numberOf(toOf(move))];
  return move & CASTLING
    ? both ^ bits[numberOf(landingOf(move))] ^ bits[numberOf(rookLandingOf(move))]
    : both ^ bits[numberOf(victimSquareOf(move))];
}

function follows({ moves: path }: Path, moves: Uint16Array, from: number, to: number): boolean {
  if (path.length !== to - from) return false;
  for (let at = from; at < to; at++) if (path[at - from] !== moves[at]) return false;
  return true;
}

export class PatternSearch {
  private readonly pawnsGone: number;
  private readonly order: number;
  /** By their hash. Thousands of games reach an opening position, but by only a few paths. */
  private readonly paths = new Map<number, Path>();
  private lastPath?: Path;
  /** The game being followed. */
  private table?: GameTable;
  private game = 0;
  private readonly position = new Position();
  /** How many moves of the current game `position` has had, if it is set up. */
  private played = NOT_REACHED;
  private readonly replay = new Replay();

  constructor(private readonly pattern: Pattern) {
    const { bits, count } = pattern.position ? pawnsGoneIn(pattern.position) : { bits: 0, count: 0 };
    this.pawnsGone = count;
    this.order = pawnOrderOf(bits);
  }

  /**
   * Calls `found` for each game whose main line shows the pattern, with the half-moves played by then. Skips games
   * whose `wanted` byte is 0.
   */
  inMainLines(
    table: GameTable,
    wanted: Uint8Array | undefined,
    found: (game: number, ply: number) => void,
    from: number = 0,
    to: number = table.count,
  ): void {
    const { pawnsGone, order } = this;
    const { pawnOrders, start, piecesLeft, moves, movesEnd } = table.columns;
    const { mostPieces } = this.pattern;
    const orders = (pawnsGone - 1) * table.count;
    const hasSetUps = table.data.setUps.length > 0;
    for (let game = from; game < to; game++) {
      const isRuledOut = pawnsGone > 0 && pawnOrders[orders + game] !== order;
      if (isRuledOut && (!hasSetUps || start[game] === USUAL_START)) continue;
      if (wanted?.[game] === 0 || piecesLeft[game] > mostPieces) continue;
      const first = start[game] === USUAL_START ? USUAL_OCCUPIED : table.occupiedAtStartOf(game);
      if (!first) continue;
      this.table = table;
      this.game = game;
      const ply = this.firstPly(first, moves, startIn(movesEnd, game), movesEnd[game]);
      if (ply !== NOT_REACHED) found(game, ply);
    }
  }

  /** For a game that has variations, whether any of its lines shows the pattern. */
  isInTree(table: GameTable, game: number): boolean {
    const start = table.startOf(game);
    if (!start) return false;
    const replay = this.replay.begin(start);
    for (const code of table.treeOf(game)) {
      if (code === ENTER_CODE) replay.enter();
      else if (code === LEAVE_CODE) replay.leave();
      else {
        replay.play(moveWithCode(code));
        if (this.pattern.test(replay.position)) return true;
      }
    }
    return false;
  }

  /** The game's moves are those from `from` up to `end`. */
  private firstPly(first: SquareSet, moves: Uint16Array, from: number, end: number): number {
    const { watched, occupied, untouched, fewestPieces, mostPieces, position } = this.pattern;
    const isUsual = first === USUAL_OCCUPIED;
    const untouchedLow = isUsual ? untouched.low : 0;
    const untouchedHigh = isUsual ? untouched.high : 0;
    let { low, high, size: pieceCount } = first;
    this.played = NOT_REACHED;
    for (let at = from; pieceCount >= fewestPieces; at++) {
      const fits = (low & watched.low) === occupied.low && (high & watched.high) === occupied.high;
      if (
        fits &&
        pieceCount <= mostPieces &&
        (isUsual && position ? this.holdsAfterCached(moves, from, at) : this.holdsAfter(moves, from, at))
      )
        return at - from;
      if (at === end) break;
      const code = moves[at];
      if (code >= FIRST_RARE_CODE) {
        low ^= changedBy(code, LOW_BITS);
        high ^= changedBy(code, HIGH_BITS);
        if (moveWithCode(code) & EN_PASSANT) pieceCount--;
        continue;
      }
      const fromLow = LOW_BITS[code & 63];
      const fromHigh = HIGH_BITS[code & 63];
      const toLow = LOW_BITS[(code >> 6) & 63];
      const toHigh = HIGH_BITS[(code >> 6) & 63];
      if (((fromLow | toLow) & untouchedLow) | ((fromHigh | toHigh) & untouchedHigh)) break;
      if ((low & toLow) | (high & toHigh)) pieceCount--;
      low = (low ^ fromLow) | toLow;
      high = (high ^ fromHigh) | toHigh;
    }
    return NOT_REACHED;
  }

  /** Like `holdsAfter`, but cached by move sequence. Only for games from the usual start. */
  private holdsAfterCached(moves: Uint16Array, from: number, to: number): boolean {
    if (this.lastPath && follows(this.lastPath, moves, from, to)) return this.lastPath.holds;
    let hash = 0;
    for (let at = from; at < to; at++) hash = Math.imul(hash + moves[at], 0x9e3779b1) >> 2;
    let path = this.paths.get(hash);
    if (!path || !follows(path, moves, from, to)) {
      path = { moves: moves.slice(from, to), holds: this.holdsAfter(moves, from, to) };
      if (this.paths.size < MOST_KNOWN_PATHS) this.paths.set(hash, path);
    }
    return (this.lastPath = path).holds;
  }

  /** Whether the pattern holds after the game's moves up to `to`. */
  private holdsAfter(moves: Uint16Array, from: number, to: number): boolean {
    const { position } = this;
    if (this.played === NOT_REACHED) position.copyFrom(this.table?.startOf(this.game) ?? startPosition());
    for (let at = from + Math.max(0, this.played); at < to; at++) position.play(moveWithCode(moves[at]));
    this.played = to - from;
    return this.pattern.test(position);
  }
}
