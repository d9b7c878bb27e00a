// Calls a visitor for the game of a move file.
import { linesOf } from '../../text/lines';
import type { Position } from '../rules/position';
import { forcedResult } from '../rules/result';
import { writeSan } from '../rules/san';
import type { GameVisitor, PlayedMove } from '../tree/visitor';
import { commentOn } from './comments';
import { writeCoordinates } from './coordinates';
import type { MoveFile } from './reader';
import { MoveFileStep } from './step';

/** The comments that follow each step, by step index. Directives are left out. */
export function commentsOf(file: MoveFile): Map<number, string[]> {
  const comments = new Map<number, string[]>();
  for (const line of linesOf(file.text)) {
    if (line.start >= (file.stoppedAt ?? Infinity)) break;
    const words = commentOn(file, line)?.words;
    if (!words) continue;
    const { index } = MoveFileStep.at(file, line.start);
    if (!comments.get(index)?.push(words)) comments.set(index, [words]);
  }
  return comments;
}

function playedMove(step: MoveFileStep, before: Position, after: Position): PlayedMove {
  const { move, isOrthodox } = step;
  return {
    move,
    after,
    isBasicOnly: !isOrthodox,
    get san() {
      return isOrthodox ? writeSan(before, move) : writeCoordinates(move);
    },
    get start() {
      return step.span.start;
    },
    get end() {
      return step.span.end;
    },
  };
}

export function resultOfMoveFile({ game }: MoveFile): string {
  return (game.isOrthodox && forcedResult(game.position)) || '*';
}

export function visitMoveFile<Result>(file: MoveFile, visitor: GameVisitor<Result>): Result {
  const { text, header, game, problems } = file;
  const comments = visitor.note && commentsOf(file);
  const before = header.start.clone();
  const after = header.start.clone();
  const start = new MoveFileStep(file, 0);
  visitor.start?.({ position: header.start, rules: header.rules, offset: start.span.start });
  for (let index = 0; index <= game.length; index++) {
    if (index > 0) {
      after.play(game.moves[index - 1]);
      visitor.move?.(playedMove(start.seek(index), before, after));
      before.play(game.moves[index - 1]);
    }
    for (const words of comments?.get(index) ?? []) visitor.note?.({ kind: 'comment', words });
  }
  return visitor.end({
    start: 0,
    end: text.length,
    result: resultOfMoveFile(file),
    plies: game.length,
    problems,
  });
}
