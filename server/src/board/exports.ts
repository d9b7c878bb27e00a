// The position or the game at the cursor, in another format.
import { convertGame, type Conversion } from '../../../core/chess/convert/convert';
import { obstacleToGame, obstacleToPosition } from '../../../core/chess/convert/obstacles';
import { lineAsPgn } from '../../../core/chess/convert/oneLine';
import { setOnPaper, type PaperRequest } from '../../../core/chess/paper/paper';
import { writeFen } from '../../../core/chess/rules/fen';
import { EXPORT_SIZE, diagram } from '../../../core/chess/steps/diagram';
import { framesOf } from '../../../core/chess/steps/frames';
import type { ChessStep } from '../../../core/chess/steps/step';
import type { Problem, Refusal } from '../../../core/language/contract';
import { gameIndexAt } from '../../../core/language/frame';
import { textOf } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { FILE_START, placeFinder, type Excerpt } from '../../../core/text/lines';
import { asFinished } from '../../../workspace/documents/finished';
import { chessStepAt, focusAt, type Focus } from '../lsp/focus';
import type { Server } from '../lsp/server';
import type { ExportRequest } from '../protocol';

function atItsLine({ section }: Focus, { start, message }: Problem): string {
  return t('Line {0}: {1}', section.positionAt(start).line + 1, message);
}

/** Says so, if an error above the cursor keeps the replay from it. */
export function unknownPosition(focus: Focus): string | undefined {
  const { chess } = focus.section;
  const obstacle = chess && obstacleToPosition(chess, focus.cursor);
  return obstacle && t('The position here is not known. {0}', atItsLine(focus, obstacle));
}

function exportPosition(focus: Focus, write: () => string): Conversion | Refusal {
  const refusal = unknownPosition(focus);
  return refusal ? { refusal } : { text: write(), notes: [] };
}

function gameAt({ section, cursor }: Focus): Excerpt {
  const game = section.analysis.games.at(gameIndexAt(section.analysis, cursor.offset));
  if (!game) return { text: '', origin: FILE_START };
  const { line, character } = section.positionAt(game.span.start);
  return { text: textOf(section.text, game.span), origin: { line, column: character } };
}

function exportPaper(focus: Focus, request: PaperRequest, isWholeFile?: boolean): Conversion | Refusal {
  const { language, options } = focus.document;
  if (!language.isChess) return { refusal: t('There is no chess game here') };
  const games = isWholeFile ? { text: focus.document.text, origin: FILE_START } : gameAt(focus);
  const finished = asFinished(games.text, options);
  const paper = setOnPaper(language, finished.text, finished.options, request);
  if ('refusal' in paper) return { refusal: paper.refusal };
  const warnings = paper.errors.slice(0, 1).flatMap(({ start, message }) => {
    const error = t('Line {0}: {1}', placeFinder(games)(start).line + 1, message);
    return [t('The page may stop short.'), t('The game has an error. {0}', error)];
  });
  return { text: paper.text, notes: [...paper.notes, ...warnings] };
}

function exportOf(focus: Focus, step: ChessStep, request: ExportRequest): Conversion | Refusal {
  if (request.format === 'fen') return exportPosition(focus, () => writeFen(step.position()));
  if (request.format === 'line') return lineAsPgn(step);
  if (request.format === 'svg') {
    const options = { size: EXPORT_SIZE, title: step.caption(), flipped: request.flipped };
    return exportPosition(focus, () => diagram(step.scene(), options));
  }
  if (request.format === 'book' || request.format === 'worksheet')
    return exportPaper(focus, request, request.isWholeFile);
  const { document, section, cursor } = focus;
  const { text } = gameAt(focus);
  const { language, options } = document;
  const obstacle = section.chess && obstacleToGame(section.chess, cursor);
  if (obstacle) return { refusal: t('The game has an error. {0}', atItsLine(focus, obstacle)) };
  return convertGame(language.id, text, options, request.format);
}

export function serveExports(server: Server): void {
  server.answer('scoresheet/pictures', 'document', ({ format, flipped, ...cursor }, { snapshot }) => {
    const focus = focusAt(snapshot, cursor);
    const step = chessStepAt(focus);
    if (!focus || !step) return { refusal: t('There is no chess game here') };
    const unknown = unknownPosition(focus);
    if (unknown) return { refusal: unknown };
    if (format === 'png') return framesOf(step, format, flipped);
    const obstacle = focus.section.chess && obstacleToGame(focus.section.chess, focus.cursor);
    if (obstacle) return { refusal: t('The game has an error. {0}', atItsLine(focus, obstacle)) };
    return framesOf(step.seek(step.lastIndex), format, flipped);
  });

  server.answer('scoresheet/export', 'urgent', (params, { snapshot }) => {
    const focus = focusAt(snapshot, params);
    const step = chessStepAt(focus);
    return focus && step ? exportOf(focus, step, params) : { refusal: t('There is no chess game here') };
  });
}
