import { START_FEN, readFen, writeFen } from '../chess/fen';
import { fullMove } from '../chess/fullRules';
import { NULL_MOVE, fromOf, landingOf, promotionOf } from '../chess/move';
import type { Position } from '../chess/position';
import { writeNumberedSan } from '../chess/san';
import type { ChessStep } from '../chess/step';
import { t } from '../l10n';
import type { Refusal } from '../language';
import { writeCoordinates } from '../movefile/coordinates';

/** Each move is played again as a move file would read it, so none can change its meaning. */
export function writeMoveFile(last: ChessStep): string | Refusal {
  const original = last.seek(0).position();
  const fen = writeFen(original);
  const position = readFen(fen, { chess960: false }) as Position;
  const lines = ['// rules: full', ...(fen === START_FEN ? [] : [`// fen: ${fen}`])];
  for (const move of last.movesSince(0)) {
    if (move === NULL_MOVE || fullMove(position, fromOf(move), landingOf(move), promotionOf(move)) !== move) {
      const san = writeNumberedSan(original, move);
      const refusal =
        move === NULL_MOVE
          ? t('A .chess file cannot hold the null move {0}', san)
          : t('A .chess file cannot hold the Chess960 castling {0}', san);
      return { refusal };
    }
    lines.push(writeCoordinates(move));
    position.play(move);
    original.play(move);
  }
  return `${lines.join('\n')}\n`;
}
