// Finds a position in games of either notation.
import type { PositionTest } from './chess/key';
import type { ChessStep } from './chess/step';
import type { Options } from './language';
import { readMoveFile } from './movefile/reader';
import { MoveFileStep } from './movefile/step';
import { findInPgn } from './pgn/check';

function findInMoveFile(text: string, options: Options, isSought: PositionTest): ChessStep[] {
  const file = readMoveFile(text, options, 'check');
  const position = file.header.start.clone();
  const found = isSought(position) ? [new MoveFileStep(file, 0)] : [];
  for (const [index, move] of file.game.moves.subarray(0, file.game.length).entries()) {
    position.play(move);
    if (isSought(position)) found.push(new MoveFileStep(file, index + 1));
  }
  return found;
}

/** The steps that reach it, in text order. Other games than chess have none. */
export function findPosition(
  language: string,
  text: string,
  options: Options,
  isSought: PositionTest,
): ChessStep[] {
  if (language === 'pgn') return findInPgn(text, isSought);
  return language === 'chess' ? findInMoveFile(text, options, isSought) : [];
}
