// A result belongs to the line that its side played.
import { resultOnBoard } from '../chess/pgn/problems/result';
import type { GameTree, MoveNode, TreeNode } from '../chess/tree/gameTree';
import type { SoundGame } from './soundGame';

function mainMoves(tree: GameTree): number[] {
  const moves: number[] = [];
  for (let node = tree.children.at(0); node; node = node.children.at(0)) moves.push(node.move);
  return moves;
}

function startsWith(line: readonly number[], start: readonly number[]): boolean {
  return start.every((move, at) => line[at] === move);
}

/** Whether the `results` that the `giver` added would be false of the merged game, or end a line that it did not play. */
export function isMisplaced(
  results: readonly string[],
  merged: SoundGame,
  giver: SoundGame,
  base: SoundGame | undefined,
): boolean {
  const forced = resultOnBoard(merged.game);
  const isContradicted = results.some((result) => forced && result !== forced);
  if (isContradicted && forced !== resultOnBoard(giver.game)) return true;
  const played = mainMoves(giver.tree);
  const isPlayedOn = !!base && !startsWith(mainMoves(base.tree), played);
  return isPlayedOn && !startsWith(mainMoves(merged.tree), played);
}

/** Makes the main line of `tree` that of the `giver`. */
export function followMainLine(tree: TreeNode, giver: GameTree): void {
  let node = tree;
  for (const move of mainMoves(giver)) {
    const next: MoveNode = node.children.find((child) => child.move === move) ?? node.append(move);
    node.children = [next, ...node.children.filter((child) => child !== next)];
    node = next;
  }
  node.children = [];
}
