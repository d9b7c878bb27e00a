// The common form of drills, puzzles and guess-the-move. It is plain data, so it can be stored across reloads and
// edits.
import type { Evaluation } from '../chess/engine/score';
import { wordsOf } from '../chess/pgn/comments';
import { writeSanLine } from '../chess/pgn/write/writer';
import { readFen, writeFen } from '../chess/rules/fen';
import { legalMoves } from '../chess/rules/fullRules';
import { NULL_MOVE, type Move } from '../chess/rules/move';
import type { Position } from '../chess/rules/position';
import { writeUci } from '../chess/rules/uci';
import type { MoveNode } from '../chess/tree/gameTree';
import { shortened } from '../text/printable';

const LONGEST_COMMENT = 2000;
/** Enough for an opening line, without every question of a long game holding all of it. */
export const MOST_PLIES_SHOWN = 40;

/** A position, and a move played in it. Moves are in UCI notation. */
export interface TaskPosition {
  readonly fen: string;
  readonly chess960: boolean;
  readonly move?: string;
  /** The two squares of the move that led to `fen`, where the position before it is not known. */
  readonly lastMove?: readonly string[];
}

/** A move, and what the text says of it. */
export interface NotedMove {
  readonly move: string;
  readonly comment?: string;
  readonly chapter?: string;
}

export interface Question {
  /** With the opponent's move, after which the question is asked. */
  readonly setting: TaskPosition;
  /** The moves that led here. */
  readonly line: string;
  /** Any of them is right. */
  readonly answers: readonly NotedMove[];
  /** The wrong moves that the text has. */
  readonly tries: readonly NotedMove[];
  /** The engine's view of the position, where it is to say whether another move is as good. */
  readonly best?: Evaluation;
}

/** What is scored, and asked again, as a whole: a position or a puzzle. */
export interface TrainingTask {
  readonly title?: string;
  readonly intro?: string;
  /** Shown with the answer. */
  readonly outro?: string;
  readonly questions: readonly Question[];
  /** To be logged with the answer. */
  readonly pgn?: string;
}

export interface Ply {
  readonly before: Position;
  readonly move: Move;
}

export function settingOf(position: Position, move?: Move): TaskPosition {
  return {
    fen: writeFen(position),
    chess960: position.chess960,
    move: move === undefined ? undefined : writeUci(position, move),
  };
}

export function moveNamed(position: Position, uci: string): Move | undefined {
  return [...legalMoves(position), NULL_MOVE].find((move) => writeUci(position, move) === uci);
}

export function startOf({ fen, chess960 }: TaskPosition): Position {
  const position = readFen(fen, { loose: true, chess960 });
  if (typeof position === 'string') throw new RangeError(`${fen}: ${position}`);
  return position;
}

export function positionOf(setting: TaskPosition): Position {
  const start = startOf(setting);
  const move = setting.move && moveNamed(start, setting.move);
  return move ? start.after(move) : start;
}

/** The comments' words, without the arrows and other commands. */
export function commentOf(comments: readonly string[]): string | undefined {
  return shortened(comments.map(wordsOf).filter(Boolean).join('\n'), LONGEST_COMMENT) || undefined;
}

export function notedMove({ uci, startingComments, comments }: MoveNode): NotedMove {
  return { move: uci, comment: commentOf([...startingComments, ...comments]) };
}

/** Where a question is asked: at `position`, which `plies` have led to. */
export function placeAfter(plies: readonly Ply[], position: Position): Pick<Question, 'setting' | 'line'> {
  const last = plies.at(-1);
  const shown = plies.slice(-MOST_PLIES_SHOWN);
  const line = writeSanLine(
    shown.at(0)?.before ?? position,
    shown.map(({ move }) => move),
  );
  return { setting: last ? settingOf(last.before, last.move) : settingOf(position), line };
}
