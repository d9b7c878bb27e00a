// Finds where games first show a pattern. It follows only which squares are occupied, and sets up a board when those fit.
// For a whole position it follows only the games that the index of positions names, where a table has one.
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
import {
  ENTER_CODE,
  FIRST_RARE_CODE,
  GAME_ENDS,
  LEAVE_CODE,
  moveWithCode,
  numberOf,
  type MoveCode,
} from './moveCodes';
import { HIGH_BITS, LOW_BITS, occupiedIn, type SquareSet } from './occupancy';
import type { Pattern } from './patterns';
import { blockOf, type PositionBlock, type Run } from './positions/block';
import { HashedBoard } from './positions/hashedBoard';
import { USUAL_START, startIn, type GameTable } from './table';

const NOT_REACHED = -1;

const USUAL_OCCUPIED = occupiedIn(startPosition());
const MOST_KNOWN_PATHS = 4096;

/** A move sequence from the usual start, and whether the pattern holds after it. */
interface Path {
  readonly moves: Uint16Array;
  readonly holds: boolean;
}

/** Hears of a game, the half-moves played when it first shows the pattern, and its next move. */
type Found = (game: number, ply: number, next: MoveCode) => void;

/** What a block has of the position, by the place of each of its tables. */
interface BlockHits {
  readonly block: PositionBlock;
  /** The three numbers that `Found` takes, for each game. */
  readonly inMainLines: (number[] | undefined)[];
  /** Games that may have it in a variation. */
  readonly maybeInTrees: (number[] | undefined)[];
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
  /** Only for a whole position. */
  private readonly hash?: number;
  /** By the hash of some early moves that have been found to lead to the position, how many they are. */
  private readonly runStarts = new Map<number, number>();
  /** Tables come in their order, so one block's are enough. */
  private hits?: BlockHits;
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
    this.hash = pattern.position && new HashedBoard().setUp(pattern.position).hash;
  }

  /** Whether the table's games need not be gone through. */
  hasIndexFor(table: GameTable): boolean {
    return this.hash !== undefined && blockOf(table) !== undefined;
  }

  /** Finds the games whose main line shows the pattern, in any order. Skips those whose `wanted` byte is 0. */
  inMainLines(table: GameTable, wanted: Uint8Array, found: Found): void {
    const hits = this.hitsIn(table, 'inMainLines');
    if (!hits) return this.scan(table, wanted, found, 0, table.count);
    for (let at = 0; at < hits.length; at += 3)
      if (wanted[hits[at]] !== 0) found(hits[at], hits[at + 1], hits[at + 2]);
  }

  /** For a table that has an index: the games that show the position, in their main lines or in any. */
  gamesIn(table: GameTable, withVariations: boolean): number[] {
    const inMainLines = this.hitsIn(table, 'inMainLines')?.filter((_, at) => at % 3 === 0) ?? [];
    const others = withVariations ? (this.hitsIn(table, 'maybeInTrees') ?? []) : [];
    return inMainLines.concat(others.filter((game) => this.isInTree(table, game)));
  }

  /** As `inMainLines`, by going through some of the games. */
  scan(table: GameTable, wanted: Uint8Array, found: Found, from: number, to: number): void {
    const { start, piecesLeft, moves, movesEnd } = table.columns;
    const { mostPieces } = this.pattern;
    for (let game = from; game < to; game++) {
      if (wanted[game] === 0 || piecesLeft[game] > mostPieces) continue;
      const first = start[game] === USUAL_START ? USUAL_OCCUPIED : table.occupiedAtStartOf(game);
      if (!first) continue;
      this.table = table;
      this.game = game;
      const firstMove = startIn(movesEnd, game);
      const ply = this.firstPly(first, moves, firstMove, movesEnd[game]);
      if (ply !== NOT_REACHED)
        found(game, ply, firstMove + ply < movesEnd[game] ? moves[firstMove + ply] : GAME_ENDS);
    }
  }

  /** A hash proves nothing, so one game of each run is followed. `onOther` hears of the rows that are in no run. */
  runsIn(block: PositionBlock, onOther?: (game: number) => void): Run[] {
    const runs: Run[] = [];
    let lastRow = -1;
    for (const { row, path, ply, next } of this.hash === undefined ? [] : block.postingsOf(this.hash)) {
      if (row === lastRow) continue;
      lastRow = row;
      const isKnown = path !== undefined && this.runStarts.get(path) === ply;
      const run = isKnown ? { row, ply: ply ?? 0, next: next ?? GAME_ENDS } : this.follow(block, row);
      if (run.ply >= block.columns.shared[row]) runs.push(run);
      else if (run.ply === NOT_REACHED) onOther?.(block.columns.games[row]);
      if (!isKnown && path !== undefined && run.ply === ply) this.runStarts.set(path, ply);
    }
    return runs;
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

  /** Where a row's game first has the position. */
  private follow(block: PositionBlock, row: number): Run {
    const { games, shared } = block.columns;
    const place = block.tableOf(games[row]);
    const table = (this.table = block.tables[place]);
    const game = (this.game = games[row] - block.firstGames[place]);
    // Only a game from the usual start shares anything.
    const isUsual = shared[row] > 0 || table.columns.start[game] === USUAL_START;
    const first = isUsual ? USUAL_OCCUPIED : table.occupiedAtStartOf(game);
    const moves = table.peekMoves(game);
    const ply = first ? this.firstPly(first, moves, 0, moves.length) : NOT_REACHED;
    return { row, ply, next: moves[ply] ?? GAME_ENDS };
  }

  /** Undefined if there is no index for it. */
  private hitsIn(table: GameTable, kind: 'inMainLines' | 'maybeInTrees'): readonly number[] | undefined {
    const block = this.hash === undefined ? undefined : blockOf(table);
    if (!block) return undefined;
    if (this.hits?.block !== block) this.hits = this.hitsOf(block);
    return this.hits[kind][block.tables.indexOf(table)] ?? [];
  }

  private hitsOf(block: PositionBlock): BlockHits {
    const hits: BlockHits = { block, inMainLines: [], maybeInTrees: [] };
    const runs = this.runsIn(block, (game) => {
      const place = block.tableOf(game);
      (hits.maybeInTrees[place] ??= []).push(game - block.firstGames[place]);
    });
    for (const run of runs) {
      block.forEachNextMove(run, (next, from, to) => {
        for (const game of block.columns.games.subarray(from, to)) {
          const place = block.tableOf(game);
          (hits.inMainLines[place] ??= []).push(game - block.firstGames[place], run.ply, next);
        }
      });
    }
    return hits;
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
