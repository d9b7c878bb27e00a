// A game with a FEN as a puzzle: its main line is the solution.
import { commandsIn } from '../chess/pgn/comments';
import { chapterName, orientationOf, shortTag, title } from '../chess/pgn/header';
import { puzzleFacts } from '../chess/positions/puzzleFacts';
import { ALSO_RIGHT_COMMAND, LAST_MOVE_TAG } from '../chess/positions/tags';
import { withoutCounters } from '../chess/rules/fen';
import { NO_MOVE, NULL_MOVE } from '../chess/rules/move';
import type { Colour } from '../chess/rules/piece';
import { plyOf, writeNumberAt } from '../chess/rules/san';
import type { GameTree, MoveNode } from '../chess/tree/gameTree';
import { moveWithCode } from '../database/moveCodes';
import { isChess960, type GameTable } from '../database/table';
import { positionName } from './progress';
import type { Card } from './selection';
import { commentOf, notedMove, placeAfter, type Ply, type Question, type TrainingTask } from './task';

export function isPuzzle({ header }: GameTree): boolean {
  return shortTag(header, 'FEN') !== undefined;
}

/** The main line. Empty if it has an unplayable move, since half a solution would be mistaken for the whole. */
function solutionOf(tree: GameTree): MoveNode[] {
  const line: MoveNode[] = [];
  for (let node = tree.children.at(0); node && node.move !== NULL_MOVE; node = node.children.at(0)) {
    if (node.move === NO_MOVE) return [];
    line.push(node);
  }
  return line;
}

/** The side that solves the puzzle. With an even number of moves, a lichess study's Orientation tag decides. */
function solverOf(tree: GameTree, solution: readonly MoveNode[]): Colour {
  const { turn } = tree.copyPosition();
  return solution.length % 2 === 1 ? turn : (orientationOf(tree.header) ?? turn);
}

/** A word that may be a move, in any alphabet, with its check sign. */
const WORD = /[\p{L}\d♔-♟][\p{L}\d=:×-]*[\p{L}\d][+#]?/gu;

function targetIn(move: string): string | undefined {
  return move.match(/[a-h][1-8]/g)?.at(-1);
}

/**
 * Whether a word could give the move away. Any move to the same square counts, but a bare square only for that pawn
 * move.
 */
function maySpell(word: string, san: string): boolean {
  const [written, meant] = [word, san].map((move) => move.replace(/[+#]$/, '').replaceAll('0', 'O'));
  const target = targetIn(meant);
  return written === meant || (target !== undefined && written !== target && targetIn(written) === target);
}

/** Hides the solution's moves in a title or an introduction. */
function withoutMoves(text: string | undefined, moves: readonly MoveNode[]): string | undefined {
  return text?.replace(WORD, (word) => (moves.some(({ san }) => maySpell(word, san)) ? '…' : word));
}

function isAlsoRight({ comments }: MoveNode): boolean {
  return comments.flatMap(commandsIn).some(({ name }) => name === ALSO_RIGHT_COMMAND);
}

function taggedLastMove({ header }: GameTree): string[] | undefined {
  return /^([a-h][1-8])([a-h][1-8])/.exec(shortTag(header, LAST_MOVE_TAG) ?? '')?.slice(1);
}

/** Our own puzzles name the move before them, which may go to the same square as the answer. */
function introOf(tree: GameTree, asked: readonly MoveNode[]): string | undefined {
  const intro = commentOf(tree.comments);
  const lastNumber = `${writeNumberAt(Math.max(0, plyOf(tree.copyPosition()) - 1))} `;
  const at = taggedLastMove(tree) ? (intro?.lastIndexOf(lastNumber) ?? -1) : -1;
  const lastMove = at >= 0 && /^\S+ \S+$/.test(intro?.slice(at) ?? '') ? (intro?.slice(at) ?? '') : '';
  return intro && withoutMoves(intro.slice(0, intro.length - lastMove.length), asked) + lastMove;
}

function taskOf(tree: GameTree, solution: readonly MoveNode[], solver: Colour): TrainingTask {
  const questions: Question[] = [];
  const plies: Ply[] = [];
  const asked: MoveNode[] = [];
  let position = tree.copyPosition();
  for (const node of solution) {
    if (position.turn === solver) {
      const { children } = node.parent;
      const right = children.filter((child) => child === node || isAlsoRight(child));
      const tries = children.filter((child) => !right.includes(child)).map(notedMove);
      const { setting, line } = placeAfter(plies, position);
      const lastMove = plies.length === 0 ? taggedLastMove(tree) : undefined;
      questions.push({ setting: { ...setting, lastMove }, line, answers: right.map(notedMove), tries });
      asked.push(node);
    }
    plies.push({ before: position, move: node.move });
    position = position.after(node.move);
  }
  return {
    title: withoutMoves(chapterName(tree.header) ?? title(tree.header), asked),
    intro: introOf(tree, asked),
    outro: puzzleFacts(tree.header),
    questions,
  };
}

/** The log could not tell two puzzles with the same key apart. */
export function cardKey({ position, moves }: Card): string {
  return `${position} ${moves[0]}`;
}

/** The log knows a puzzle by its first question. Nothing for one that has no solution. */
export function puzzleCard(tree: GameTree): Card | undefined {
  const solution = solutionOf(tree);
  const solver = solverOf(tree, solution);
  const first = solution.at(solver === tree.copyPosition().turn ? 0 : 1);
  return (
    first && {
      position: positionName(first.parent.copyPosition()),
      moves: [first.uci],
      task: () => taskOf(tree, solution, solver),
    }
  );
}

/** The positions by which the log may know a puzzle, told without its text: its start, and else that after one move. */
export function puzzlePositionsOf(table: GameTable, game: number): string[] {
  const setUp = table.setUpOf(game) ?? '';
  const start = withoutCounters(setUp.slice(Number(isChess960(setUp))));
  const moves = table.movesOf(game);
  const second = moves.length % 2 === 0 ? table.startOf(game)?.after(moveWithCode(moves[0])) : undefined;
  return second ? [start, positionName(second)] : [start];
}
