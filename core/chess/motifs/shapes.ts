// Arrows and rings for the board after the faulty move.
import { toOf } from '../rules/move';
import { squareName, type Square } from '../rules/square';
import type { Shape } from '../steps/scene';
import type { Choice } from './choice';
import type { Finding } from './findings';
import type { Ply } from './line';

function shapeOf(from: Square, to: Square, colour: string): Shape {
  return { from: squareName(from), to: squareName(to), colour };
}

/** A king that castles in Chess960 may stay where it is, and then points at its rook. */
function arrowOf({ from, to, move }: Ply, colour: string): Shape {
  return shapeOf(from, from === to ? toOf(move) : to, colour);
}

/** Targets are ringed only for a tactic that comes at once: later, they may stand elsewhere. */
export function threatShapes({ refutation }: Choice, finding?: Finding): Shape[] {
  const tactic = finding?.kind === 'material' ? finding.tactic : undefined;
  const targets = tactic?.at === 0 ? tactic.targets : [];
  return [
    ...refutation.slice(0, 1).map((ply) => arrowOf(ply, 'R')),
    ...targets.map((square) => shapeOf(square, square, 'R')),
  ];
}

export function betterMoveShapes({ best }: Choice): Shape[] {
  return best.slice(0, 1).map((ply) => arrowOf(ply, 'G'));
}
