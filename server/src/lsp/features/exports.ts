// The position or the game at the cursor, in another format.
import { diagram } from '../../core/chess/diagram';
import { writeFen } from '../../core/chess/fen';
import { ChessStep } from '../../core/chess/step';
import { convertGame, type Conversion } from '../../core/convert/convert';
import { gameIndexAt } from '../../core/frame';
import { t } from '../../core/l10n';
import type { Refusal } from '../../core/language';
import { fillPage } from '../../core/page';
import { textOf } from '../../core/text/edits';
import type { Focus } from '../document/places';
import type { ExportRequest } from '../protocol';
import type { Session } from '../session';

const SVG_SIZE = 640;

function exportOf(
  { document, piece, cursor }: Focus,
  step: ChessStep,
  request: ExportRequest,
): Conversion | Refusal {
  if (request.format === 'fen') return { text: writeFen(step.position()), notes: [] };
  if (request.format === 'svg') {
    const options = { size: SVG_SIZE, title: step.sentence(), flipped: request.flipped };
    return { text: diagram(step.scene(), options), notes: [] };
  }
  const game = piece.analysis.games.at(gameIndexAt(piece.analysis, cursor.offset));
  const text = game ? textOf(piece.text, game.span) : '';
  const { language, options } = document;
  if (request.format !== 'page') return convertGame(language.id, text, options, request.format);
  return {
    text: fillPage(request.template, { title: request.title, language: language.id, text, options }),
    notes: [],
  };
}

export function serveExports(session: Session): void {
  session.answer('scoresheet/export', (params) => {
    const focus = session.focusAt(params);
    return focus?.step instanceof ChessStep
      ? exportOf(focus, focus.step, params)
      : { refusal: t('There is no chess game here') };
  });
}
