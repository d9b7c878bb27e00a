// A player's openings as a tree that fits on a page.
import type { Move } from '../../chess/rules/move';
import { resultsOf, type Results } from './games';
import { lineOf, writeEnd, type Branch, type Line, type PositionNode } from './positions';

const MOST_ROWS = 32;
const LAST_PLY = 20;
/** A line is one row for as long as so many of its games keep to it. */
const SAME_ROW = 0.85;
/** A first move is shown if it has this share of the games, however rare that is beside the main lines. */
const RAREST_FIRST_MOVE = 0.02;

export interface OpeningRow extends Line, Results {
  /** Those after the row above it in the tree. */
  readonly moves: string;
  readonly next: readonly OpeningRow[];
}

interface Stem {
  readonly moves: readonly Move[];
  readonly length: number;
  readonly end: PositionNode;
  readonly next: readonly Stem[];
}

/** A position is shown once, after the move that leads to it most often. */
function keptBranches(node: PositionNode, fewest: number): Branch[] {
  const least = node.ply === 0 ? Math.min(fewest, RAREST_FIRST_MOVE * node.games.length) : fewest;
  const isKept = (branch: Branch): boolean =>
    branch.after.from === branch && branch.after.games.length >= least;
  return node.ply < LAST_PLY ? node.branches.filter(isKept) : [];
}

function stemsFrom(node: PositionNode, before: readonly Move[], fewest: number): Stem[] {
  return keptBranches(node, fewest)
    .map(({ move, after }) => {
      const moves = [...before, move];
      let end = after;
      for (let next = keptBranches(end, fewest); next.length === 1; next = keptBranches(end, fewest)) {
        if (next[0].games.length < SAME_ROW * after.games.length) break;
        moves.push(next[0].move);
        end = next[0].after;
      }
      return { moves, length: moves.length - before.length, end, next: stemsFrom(end, moves, fewest) };
    })
    .sort((a, b) => b.end.games.length - a.end.games.length);
}

function countOf(stems: readonly Stem[]): number {
  return stems.reduce((sum, { next }) => sum + 1 + countOf(next), 0);
}

function rowOf({ moves, length, end, next }: Stem): OpeningRow {
  return { moves: writeEnd(moves, length), ...lineOf(moves), ...resultsOf(end.games), next: next.map(rowOf) };
}

/** The rarest lines are dropped until the rest fit. */
export function openingTree(start: PositionNode): OpeningRow[] {
  for (let fewest = Math.ceil(start.games.length / 200); ; fewest = Math.ceil(1.1 * fewest + 0.5)) {
    const stems = stemsFrom(start, [], fewest);
    if (countOf(stems) <= MOST_ROWS) return stems.map(rowOf);
  }
}
