import type { Refusal } from '../../language/contract';
import { t } from '../../text/l10n';
import { writeCoordinates } from '../movefile/coordinates';
import { START_FEN, readFen, writeFen } from '../rules/fen';
import { fullMove } from '../rules/fullRules';
import { NULL_MOVE, fromOf, landingOf, promotionOf, type Move } from '../rules/move';
import type { Position } from '../rules/position';
import { writeNumberedSan } from '../rules/san';

/** The FEN as a move file would read it, without Chess960's castling rights. */
export function asMoveFileFen(fen: string): string | undefined {
  const position = readFen(fen, { chess960: false, diagram: true });
  return typeof position === 'string' ? undefined : writeFen(position);
}

/**
 * How many of the moves a move file can express. Each is replayed as coordinates, to check that it means the same move.
 */
export function countConvertibleMoves(start: Position, moves: readonly Move[]): number {
  const position = readFen(writeFen(start), { chess960: false });
  if (typeof position === 'string') return 0;
  for (const [index, move] of moves.entries()) {
    if (move === NULL_MOVE || fullMove(position, fromOf(move), landingOf(move), promotionOf(move)) !== move)
      return index;
    position.play(move);
  }
  return moves.length;
}

export function writeMoveFile(start: Position, moves: readonly Move[]): string | Refusal {
  const held = countConvertibleMoves(start, moves);
  if (held < moves.length) {
    const before = start.clone();
    for (const move of moves.slice(0, held)) before.play(move);
    const san = writeNumberedSan(before, moves[held]);
    const refusal =
      moves[held] === NULL_MOVE
        ? t('A .chess file cannot hold the null move {0}', san)
        : t('A .chess file cannot hold the Chess960 castling {0}', san);
    return { refusal };
  }
  const fen = writeFen(start);
  const directives = ['// rules: full', ...(fen === START_FEN ? [] : [`// fen: ${fen}`])];
  return `${directives.concat(moves.map(writeCoordinates)).join('\n')}\n`;
}
