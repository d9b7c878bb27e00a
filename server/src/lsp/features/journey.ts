// Follow a piece: its other moves are the highlights, and the move that brought it is the definition.
import { DocumentHighlightKind } from 'vscode-languageserver';
import { earlierMoves, laterMoves } from '../../core/chess/journey';
import { ChessStep } from '../../core/chess/step';
import type { Spot } from '../document/document';
import type { Session } from '../session';

/** The chess move that the cursor touches. */
export function moveAt({ piece, offset }: Spot): ChessStep | undefined {
  const step = piece.analysis.stepAt(offset);
  const isOnMove =
    step instanceof ChessStep && step.index > 0 && step.span.start <= offset && offset <= step.span.end;
  return isOnMove ? step : undefined;
}

export function followPieces(session: Session): void {
  session.connection.onDocumentHighlight((params) => {
    const spot = session.spotAt(params);
    const step = spot && moveAt(spot);
    // With null, an editor would highlight equal words instead, such as every `1`.
    if (!step) return [];
    return [...earlierMoves(step).reverse(), step, ...laterMoves(step)].map((each) => ({
      range: spot.piece.rangeOf(each.span),
      kind: each === step ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
    }));
  });

  session.connection.onDefinition((params) => {
    const spot = session.spotAt(params);
    const step = spot && moveAt(spot);
    const arrival = step && earlierMoves(step).at(0);
    return spot && arrival ? { uri: params.textDocument.uri, range: spot.piece.rangeOf(arrival.span) } : null;
  });
}
