// Follow a piece: its other moves are the highlights, and the move that brought it is the definition.
// At the end of a line that transposes, the definition is the next move.
import { DefinitionRequest, DocumentHighlightKind, DocumentHighlightRequest } from 'vscode-languageserver';
import { earlierMoves, laterMoves } from '../../../core/chess/steps/journey';
import { moveAt } from '../lsp/focus';
import type { Server } from '../lsp/server';
import { continuationAfter } from '../repertoire/transpositions';

export function followPieces(server: Server): void {
  server.onDocument(DocumentHighlightRequest.type, 'urgent', (document, { position }) => {
    const place = document.sectionAt(position);
    const step = moveAt(place);
    // With null, an editor would highlight equal words instead, such as every `1`.
    if (!step) return [];
    return [...earlierMoves(step).reverse(), step, ...laterMoves(step)].map((each) => ({
      range: place.section.rangeOf(each.span),
      kind: each === step ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
    }));
  });

  server.onDocument(DefinitionRequest.type, 'urgent', (document, { position }, { snapshot }) => {
    const place = document.sectionAt(position);
    const step = moveAt(place);
    if (!step) return null;
    const continuation = continuationAfter(snapshot, document, place.section, step);
    const arrival = earlierMoves(step).at(0);
    return (
      continuation?.location ??
      (arrival ? { uri: document.uri, range: place.section.rangeOf(arrival.span) } : null)
    );
  });
}
