// The requests behind the preview: what to draw, where a button leads, and the edit for a board action.
import { cursorOn, frameAt, navigate, type Frame, type Navigation } from '../../core/frame';
import { t } from '../../core/l10n';
import type { Action, Refusal } from '../../core/language';
import { applyEdits } from '../../core/text/edits';
import { locator } from '../../core/text/lines';
import type { Piece } from '../document/piece';
import { placeOf, type Focus } from '../document/places';
import type { DocumentChange, Place } from '../protocol';
import type { Session } from '../session';

/** While a large file is still being checked, an unread piece counts as one game. */
function countGames(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, piece) => sum + (piece.isChecked ? piece.verdict.games : 1), 0);
}

function frameOf({ document, piece, pieceIndex, cursor }: Focus): Frame | undefined {
  const frame = frameAt(piece.text, piece.analysis, cursor);
  if (!frame) return undefined;
  const number = countGames(document.pieces.slice(0, pieceIndex)) + frame.game.number;
  return { ...frame, game: { number, count: Math.max(number, countGames(document.pieces)) } };
}

function destination({ document, piece, pieceIndex, cursor }: Focus, navigation: Navigation): Place | null {
  const near = navigate(piece.analysis, cursor, navigation);
  if (near) return placeOf(piece, near);
  if (navigation.to !== 'nextGame' && navigation.to !== 'previousGame') return null;
  const direction = navigation.to === 'nextGame' ? 1 : -1;
  for (let i = pieceIndex + direction; i >= 0 && i < document.pieces.length; i += direction) {
    const { analysis } = document.pieces[i];
    const game = analysis.games.at(direction > 0 ? 0 : -1);
    if (game) return placeOf(document.pieces[i], cursorOn(analysis, game.start));
  }
  return null;
}

function changeFor({ document, piece, step }: Focus, action: Action): DocumentChange | Refusal {
  const change = step && piece.analysis.act?.(step, action);
  if (!change) return { refusal: t('There is no game here') };
  if ('refusal' in change) return change;
  const { line, column } = locator(applyEdits(piece.text, change.edits))(change.cursor);
  const cursor = piece.inDocument({ line, character: column });
  return { version: document.version, edits: piece.textEdits(change.edits), cursor, confirm: change.confirm };
}

export function servePreview(session: Session): void {
  session.answer('scoresheet/frame', (params) => {
    const focus = session.focusAt(params);
    if (!focus) return null;
    return { version: focus.document.version, frame: frameOf(focus), review: session.study?.summary(focus) };
  });
  session.answer('scoresheet/navigate', (params) => {
    const focus = session.focusAt(params);
    if (!focus) return null;
    // The start is on the main line, whichever line the cursor is in.
    const cursor = params.isOnMainLine
      ? { ...focus.cursor, offset: focus.step?.seek(0).span.end ?? 0 }
      : focus.cursor;
    return destination({ ...focus, cursor }, params.navigation);
  });
  session.answer('scoresheet/act', (params) => {
    const focus = session.focusAt(params);
    return focus ? changeFor(focus, params.action) : { refusal: t('There is no game here') };
  });
}
