// The ways through a repertoire that the games take, and where they leave it.
import { startPosition } from '../chess/rules/fen';
import { positionKey } from '../chess/rules/key';
import type { Move } from '../chess/rules/move';
import { Position } from '../chess/rules/position';
import type { Repertoire } from './repertoire';
import type { Replies } from './replies';

/** What was played against a repertoire. */
export interface Opposition extends Pick<Replies, 'at' | 'enteringAfter' | 'entered' | 'reached'> {
  /** Picks the moves that the repertoire's owner plays, of those prepared. */
  ownMovesAt?(position: Position, prepared: readonly Move[]): readonly Move[];
}

/** A move from a position, with the share of that position's games in which it is played. */
interface GapEdge {
  readonly move: Move;
  readonly share: number;
  readonly games: number;
  readonly isGap: boolean;
}

const glanced = new Position();

/** It holds only until the next call. Making a position takes far longer than playing a move. */
function glanceAfter(position: Position, move: Move): Position {
  glanced.copyFrom(position).play(move);
  return glanced;
}

/**
 * The player's prepared moves are taken as equally likely. Those that no game has are dropped if another has games,
 * since they would count as fully covered.
 */
function ownEdgesFrom(position: Position, prepared: readonly Move[], replies: Opposition): GapEdge[] {
  const tried = prepared.filter((move) => replies.at(glanceAfter(position, move)).length > 0);
  const moves = replies.ownMovesAt?.(position, prepared) ?? (tried.length > 0 ? tried : prepared);
  return moves.map((move) => ({ move, share: 1 / moves.length, games: 0, isGap: false }));
}

/**
 * The moves from a position. If the repertoire answers no reply there, the preparation has ended and there is no gap.
 */
function edgesFrom(position: Position, repertoire: Repertoire, replies: Opposition): GapEdge[] {
  const prepared = repertoire.movesAt(position) ?? [];
  if (position.turn === repertoire.side) return ownEdgesFrom(position, prepared, replies);
  const isAnswered = (move: Move): boolean =>
    repertoire.places.goesOnFrom(positionKey(glanceAfter(position, move)));
  const played = replies.at(position);
  // A chapter may be set up just after a reply.
  const isEntry = ([move]: [Move, number]): boolean =>
    repertoire.entries.has(positionKey(glanceAfter(position, move)));
  if (!prepared.some(isAnswered) && !played.some(isEntry)) return [];
  const total = played.reduce((sum, [, games]) => sum + games, 0);
  return played.flatMap(([move, all]) => {
    const isGap = !isAnswered(move);
    // Games that go on into a chapter which is set up are counted there.
    const games = isGap ? all - replies.enteringAfter(position, move) : all;
    return games > 0 ? { move, share: games / total, games, isGap } : [];
  });
}

export const NOWHERE = -1;
const ON_PATH = 1;
const FINISHED = 2;

/**
 * The positions that the games reach in a repertoire, and the moves between them. There may be a million, so it holds only
 * numbers. A position is its number in the repertoire.
 */
export class GapGraph {
  /** Each stands after all that it leads to. A move back to an earlier position of the same line is not followed. */
  readonly order: number[] = [];
  /** The positions from which the others are reached. */
  readonly roots = new Map<number, { readonly position: Position; readonly likelihood: number }>();
  /** By position. */
  readonly firstEdges: Int32Array;
  readonly edgeCounts: Uint8Array;
  // By edge. Only a gap has its games.
  readonly moves: Move[] = [];
  readonly shares: number[] = [];
  readonly gapGames: number[] = [];
  readonly targets: number[] = [];
  private readonly states: Uint8Array;

  constructor(
    private readonly repertoire: Repertoire,
    private readonly replies: Opposition,
  ) {
    const { size } = repertoire.places;
    this.firstEdges = new Int32Array(size);
    this.edgeCounts = new Uint8Array(size);
    this.states = new Uint8Array(size);
    this.follow(startPosition(), 1);
    // No line leads to these set-up chapters, so their likelihood is their frequency in the games.
    const entered = [...replies.entered.values()].reduce((sum, games) => sum + games, 0);
    for (const [key, position] of repertoire.entries) {
      const games = replies.entered.get(key);
      if (games) this.follow(position, games / Math.max(entered, replies.reached));
    }
  }

  private numberOf(position: Position): number {
    return this.repertoire.places.numberOf(positionKey(position));
  }

  private follow(root: Position, likelihood: number): void {
    const { states } = this;
    const first = this.numberOf(root);
    if (states[first] !== 0) return;
    this.roots.set(first, { position: root, likelihood });
    const path = [this.enter(first, root)];
    const positions = [root];
    for (let last = path.at(-1); last; last = path.at(-1)) {
      const edge = last.next++;
      if (edge === this.firstEdges[last.node] + this.edgeCounts[last.node]) {
        states[last.node] = FINISHED;
        this.order.push(last.node);
        path.pop();
      } else if (this.gapGames[edge] === 0) {
        const position = (positions[path.length] ??= new Position()).copyFrom(last.position);
        position.play(this.moves[edge]);
        const node = this.numberOf(position);
        if (states[node] !== ON_PATH) this.targets[edge] = node;
        if (states[node] === 0) path.push(this.enter(node, position));
      }
    }
  }

  private enter(node: number, position: Position): { node: number; position: Position; next: number } {
    const edges = edgesFrom(position, this.repertoire, this.replies);
    this.states[node] = ON_PATH;
    this.firstEdges[node] = this.moves.length;
    this.edgeCounts[node] = edges.length;
    for (const { move, share, games, isGap } of edges) {
      this.moves.push(move);
      this.shares.push(share);
      this.gapGames.push(isGap ? games : 0);
      this.targets.push(NOWHERE);
    }
    return { node, position, next: this.firstEdges[node] };
  }
}
