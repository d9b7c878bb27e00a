// A mistake as a puzzle: the position before it, the better line, and what was played.
import { t } from '../../text/l10n';
import { chancesOf, leadOf, type Evaluation } from '../engine/score';
import { writeShape } from '../pgn/shapes';
import { writeTree } from '../pgn/write/writeTree';
import { ALSO_RIGHT_COMMAND, LAST_MOVE_TAG } from '../positions/tags';
import { squaresOf, type Move } from '../rules/move';
import { sideName } from '../rules/names';
import { WHITE, type Colour } from '../rules/piece';
import { writeNumberedSan } from '../rules/san';
import { squareName } from '../rules/square';
import type { GameTree, TreeNode } from '../tree/gameTree';
import type { TagPair } from '../tree/visitor';
import { treeFrom } from './lineAsGame';
import { FAULT_SIGNS, faultOf, type JudgedMove } from './review';
import { explanationOf } from './verdict';

/** In points of winning chances: the next best move would be a blunder. */
const CLEAR_LEAD = 15;

/** One of the solver's moves, after the opponent's reply to the one before. */
export interface SolutionStep {
  readonly reply?: Move;
  /** The best is first. */
  readonly moves: readonly Move[];
}

export function isAboutAsGood(best: Evaluation, other: Evaluation, mover: Colour): boolean {
  return faultOf(leadOf(best.score, mover), leadOf(other.score, mover)) === undefined;
}

/** Takes an engine's best lines. The moves that are about as good as the first, if all others are clearly worse. */
export function clearlyBest(lines: readonly Evaluation[], mover: Colour): Move[] {
  const count = lines.findIndex((each) => !isAboutAsGood(lines[0], each, mover));
  if (count < 1) return [];
  const lead = chancesOf(lines[0].score) - chancesOf(lines[count].score);
  if ((mover === WHITE ? lead : -lead) < CLEAR_LEAD) return [];
  return [...new Set(lines.slice(0, count).flatMap(({ line }) => line.slice(0, 1)))];
}

function addSolution(tree: GameTree, solution: readonly SolutionStep[]): void {
  let node: TreeNode = tree;
  for (const { reply, moves } of solution) {
    const asked: TreeNode = reply === undefined ? node : node.append(reply);
    const [best, ...others] = moves.map((move) => asked.append(move));
    for (const other of others)
      other.comments.push(
        `[%${ALSO_RIGHT_COMMAND}] ${t('As good as {0}.', writeNumberedSan(asked.copyPosition(), moves[0]))}`,
      );
    node = best;
  }
}

/** `tags` name the game that it came from. */
export function writePuzzle(
  mistake: JudgedMove,
  solution: readonly SolutionStep[],
  tags: readonly TagPair[],
): string {
  const { from: asked, step, mover, fault } = mistake;
  const [from, to] = squaresOf(asked.step.move).map(squareName);
  const last = from ? asked.previous : undefined;
  const tree = treeFrom(asked.position, [
    ...tags,
    ...(last ? [{ name: LAST_MOVE_TAG, value: from + to }] : []),
  ]);
  const arrow = `[%cal ${writeShape({ colour: 'Y', from, to })}]`;
  tree.comments.push(
    last
      ? `${arrow} ${t('{0} to play, after {1}', sideName(mover), writeNumberedSan(last.position, asked.step.move))}`
      : t('{0} to play', sideName(mover)),
  );
  addSolution(tree, solution);
  const played = tree.append(step.move);
  played.nags.push(FAULT_SIGNS[fault ?? 'mistake']);
  played.comments.push(t('Played in the game. {0}', explanationOf(mistake).reason));
  return writeTree(tree);
}
