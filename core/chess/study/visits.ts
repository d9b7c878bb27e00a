// The positions that a review looks at. One that comes again is nearer to a draw, so each visit is scored on its own.
import { automaticDraw } from '../rules/automaticDraws';
import { positionKey } from '../rules/key';
import type { Position } from '../rules/position';
import type { ChessStep } from '../steps/step';

/** The position's key, and from the second visit on, which visit it is. */
export type VisitKey = number | `${number} ${number}`;

export interface Visit {
  readonly step: ChessStep;
  readonly position: Position;
  readonly positionKey: number;
  readonly key: VisitKey;
  readonly previous?: Visit;
  /** Its line ends here, where a draw can be claimed. */
  readonly endsInDraw: boolean;
}

/** Starts with the position before its first move, which a variation shares with the line that it leaves. */
export type VisitedLine = readonly Visit[];

/** In half-moves. No real game is near this; a generated one could keep an engine busy for days. */
export const MOST_REVIEWED = 1000;
const VISITS_TO_DRAW = 3;
const QUIET_HALF_MOVES_TO_DRAW = 100;

/** The half-move with which the main line is drawn by 75 moves or a fivefold repetition, whatever was played next. */
export function drawnAt(start: ChessStep): number | undefined {
  if (!start.isOrthodox) return undefined;
  const moves = start.seek(Math.min(start.lastIndex, MOST_REVIEWED)).movesSince(0);
  return automaticDraw(start.position(), moves, start.laws)?.plies;
}

function visitAt(step: ChessStep, previous: Visit | undefined, isLast: boolean): Visit {
  const position = previous ? previous.position.after(step.move) : step.position();
  const key = positionKey(position);
  let count = 1;
  for (let back = 0, each = previous; each && back < position.halfmoveClock; back++, each = each.previous)
    if (each.positionKey === key) count++;
  const canClaimDraw = count >= VISITS_TO_DRAW || position.halfmoveClock >= QUIET_HALF_MOVES_TO_DRAW;
  return {
    step,
    position,
    positionKey: key,
    key: count === 1 ? key : `${key} ${count}`,
    previous,
    endsInDraw: isLast && canClaimDraw,
  };
}

/** From `first` to the index `end`, as far as the full rules allow it. */
function lineFrom(first: ChessStep, before: Visit | undefined, end: number): VisitedLine {
  const line = before ? [before] : [];
  for (let index = first.index; index <= Math.min(end, MOST_REVIEWED); index++) {
    const step = first.seek(index);
    if (!step.isOrthodox) break;
    line.push(visitAt(step, line.at(-1), index === end));
  }
  return line;
}

export function mainLineOf(start: ChessStep): VisitedLine {
  return lineFrom(start, undefined, drawnAt(start) ?? start.lastIndex);
}

/** The main line, and then each variation after the line that it leaves. `isWanted` may end a line before a move. */
export function allLinesOf(start: ChessStep, isWanted: (move: Visit) => boolean): VisitedLine[] {
  const lines: VisitedLine[] = [];
  const add = (whole: VisitedLine, firstFork: number): void => {
    const end = whole.findIndex((visit, at) => at > 0 && !isWanted(visit));
    const line = end < 0 ? whole : whole.slice(0, end);
    lines.push(line);
    for (const fork of line.slice(firstFork))
      for (const first of fork.step.next().slice(1)) add(lineFrom(first, fork, first.lastIndex), 1);
  };
  add(mainLineOf(start), 0);
  return lines;
}
