// One game from either notation into either.
import type { Problem, Refusal } from '../../language/contract';
import { applyEdits } from '../../text/edits';
import { t } from '../../text/l10n';
import { readMoveFile } from '../movefile/reader';
import { visitMoveFile } from '../movefile/visit';
import { formatPgn } from '../pgn/format';
import { visitPgn } from '../pgn/read/reader';
import { MOST_MOVES } from '../pgn/syntax/limits';
import { startPosition, whyIllegal } from '../rules/fen';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { ChessOptions } from '../steps/language';
import { MainLineReader, leftOut, type Extra } from './mainLine';
import { writeMoveFile } from './toMoveFile';
import { moveFileAsPgn } from './toPgn';

export interface Conversion {
  readonly text: string;
  /** What the target could not hold. */
  readonly notes: readonly string[];
}

function asMoveFile(
  start: Position,
  moves: readonly Move[],
  extras: ReadonlySet<Extra>,
): Conversion | Refusal {
  const text = writeMoveFile(start, moves);
  return typeof text === 'string' ? { text, notes: leftOut(extras) } : text;
}

function fromMoveFile(text: string, options: ChessOptions, target: string): Conversion | Refusal {
  const file = readMoveFile(text, options, 'check');
  const { game } = file;
  const error =
    file.problems.find(({ severity }) => severity === 'error') ??
    (file.stoppedAt === undefined ? undefined : file.fault?.problem);
  if (error) return { refusal: t('The game has an error. {0}', error.message) };
  if (!game.isOrthodox && game.length > 0) {
    const reason =
      whyIllegal(file.header.start) ?? t('move {0} is not legal under them', game.lastOrthodoxIndex + 1);
    return { refusal: t('The target plays by the full rules, and {0}', reason) };
  }
  if (target === 'pgn') {
    return game.length > MOST_MOVES
      ? { refusal: t('A PGN game holds at most {0} half-moves', MOST_MOVES) }
      : { text: moveFileAsPgn(file), notes: [] };
  }
  const line = visitMoveFile(file, new MainLineReader());
  // A move file's result follows from its moves, so it is not reported as left out.
  return asMoveFile(
    file.header.start,
    line.moves,
    new Set([...line.extras].filter((extra) => extra !== 'result')),
  );
}

function fromPgn(text: string, target: string): Conversion | Refusal {
  const strays: Problem[] = [];
  const games = [
    ...visitPgn(
      text,
      {},
      () => new MainLineReader(),
      (stray) => strays.push(stray),
    ),
  ];
  const problems = [...games.flatMap((game) => game.problems), ...strays];
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) return { refusal: t('The game has an error. {0}', error.message) };
  if (target === 'pgn') return { text: applyEdits(text, formatPgn(text).edits), notes: [] };
  const game = games.at(0);
  if (!game) return asMoveFile(startPosition(), [], new Set());
  return game.position
    ? asMoveFile(game.position, game.moves, game.extras)
    : { refusal: game.problems[0].message };
}

export function convertGame(
  language: string,
  text: string,
  options: ChessOptions,
  target: 'pgn' | 'chess',
): Conversion | Refusal {
  return language === 'pgn' ? fromPgn(text, target) : fromMoveFile(text, options, target);
}
