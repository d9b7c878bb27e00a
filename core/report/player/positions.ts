// The opening positions of some games. Those that are reached by several orders of moves are one.
import { finalPosition } from '../../chess/convert/mainLine';
import { writeSanLine } from '../../chess/pgn/write/writer';
import { startPosition, writeFen } from '../../chess/rules/fen';
import { positionKey } from '../../chess/rules/key';
import type { Move } from '../../chess/rules/move';
import { Position } from '../../chess/rules/position';
import { writeUci } from '../../chess/rules/uci';
import { openingName } from '../../chess/steps/openings';
import { moveWithCode } from '../../database/moveCodes';
import { inSteps, type Work } from '../../work/work';
import type { PlayerGame } from './games';

const GAMES_PER_STEP = 256;
/** After so many half-moves, a position that only one game has is of no interest. */
const ALWAYS_KEPT = 6;

export interface PositionNode {
  /** Each game that reaches it, once. */
  readonly games: PlayerGame[];
  /** What was played the first time that a game reached it. The most played first. */
  readonly branches: Branch[];
  /** Of the fewest moves that lead to it. */
  ply: number;
  /** The most played move that leads to it from an earlier position. */
  from?: Branch;
}

export interface Branch {
  readonly move: Move;
  readonly games: PlayerGame[];
  readonly before: PositionNode;
  readonly after: PositionNode;
}

/** Moves from some start, and the position that they lead to. */
export interface Line {
  readonly line: string;
  readonly fen: string;
  /** The last move, in UCI notation. */
  readonly uci?: string;
  /** The name of the last position on the way that has one. */
  readonly opening?: string;
}

export function lineOf(moves: readonly Move[], start: Position = startPosition()): Line {
  const position = start.clone();
  let opening = openingName(position);
  let uci: string | undefined;
  for (const move of moves) {
    uci = writeUci(position, move);
    position.play(move);
    opening = openingName(position) ?? opening;
  }
  return { line: writeSanLine(start, moves), fen: writeFen(position), uci, opening };
}

/** The last moves of a line, with their numbers. */
export function writeEnd(moves: readonly Move[], count: number): string {
  return writeSanLine(finalPosition(startPosition(), moves.slice(0, -count)), moves.slice(-count));
}

export function movesTo(node: PositionNode): Move[] {
  const moves: Move[] = [];
  for (let branch = node.from; branch; branch = branch.before.from) moves.unshift(branch.move);
  return moves;
}

/** After each move of each game in turn. */
function* keysOf(games: readonly PlayerGame[]): Work<Float64Array> {
  const keys = new Float64Array(games.reduce((sum, { opening }) => sum + (opening?.length ?? 0), 0));
  const position = new Position();
  let at = 0;
  yield* inSteps(games.length, GAMES_PER_STEP, (from, to) => {
    for (const { opening = [] } of games.slice(from, to)) {
      position.copyFrom(startPosition());
      for (const code of opening) {
        position.play(moveWithCode(code));
        keys[at++] = positionKey(position);
      }
    }
  });
  return keys;
}

export class OpeningPositions {
  readonly start: PositionNode = { games: [], branches: [], ply: 0 };
  readonly byKey = new Map([[positionKey(startPosition()), this.start]]);

  private constructor(private readonly keys: Float64Array) {}

  static *of(all: readonly PlayerGame[]): Work<OpeningPositions> {
    const games = all.filter(({ opening }) => opening);
    const keys = yield* keysOf(games);
    const positions = new OpeningPositions(keys);
    const repeated = new Set(keys.toSorted().filter((key, at, sorted) => key === sorted[at - 1]));
    let at = 0;
    yield* inSteps(games.length, GAMES_PER_STEP, (from, to) => {
      for (const game of games.slice(from, to))
        positions.add(game, keys.subarray(at, (at += game.opening?.length ?? 0)), repeated);
    });
    positions.link();
    return positions;
  }

  /** Also for a position that is not kept, since only one game has it. */
  gamesAt(position: Position): readonly PlayerGame[] {
    const key = positionKey(position);
    const kept = this.byKey.get(key);
    if (kept) return kept.games;
    const place = this.keys.indexOf(key);
    let end = 0;
    const game = this.start.games.find(({ opening = [] }) => (end += opening.length) > place);
    return place >= 0 && game ? [game] : [];
  }

  private add(game: PlayerGame, keys: Float64Array, repeated: ReadonlySet<number>): void {
    this.start.games.push(game);
    let before: PositionNode | undefined = this.start;
    for (const [at, key] of keys.entries()) {
      if (at >= ALWAYS_KEPT && !repeated.has(key) && !repeated.has(keys[at - 1])) {
        before = undefined;
        continue;
      }
      const after = this.byKey.get(key) ?? { games: [], branches: [], ply: Infinity };
      this.byKey.set(key, after);
      after.ply = Math.min(after.ply, at + 1);
      if (before) this.branchOf(before, moveWithCode(game.opening?.[at] ?? 0), after).games.push(game);
      const isNew = after.games.at(-1) !== game;
      if (isNew) after.games.push(game);
      before = isNew ? after : undefined;
    }
  }

  private branchOf(before: PositionNode, move: Move, after: PositionNode): Branch {
    const known = before.branches.find((each) => each.move === move);
    return known ?? before.branches[before.branches.push({ move, games: [], before, after }) - 1];
  }

  /** A position that no kept moves lead to from the start gets no `from`. */
  private link(): void {
    for (const node of [...this.byKey.values()].sort((a, b) => a.ply - b.ply)) {
      node.branches.sort((a, b) => b.games.length - a.games.length);
      for (const branch of node.from || node === this.start ? node.branches : []) {
        const { after, games } = branch;
        if (after.ply > node.ply && games.length > (after.from?.games.length ?? 0)) after.from = branch;
      }
    }
  }
}
