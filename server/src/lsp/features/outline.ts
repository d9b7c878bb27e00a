import { SymbolKind, type DocumentSymbol, type Position } from 'vscode-languageserver';
import { printable } from '../../core/text/printable';
import type { Session } from '../session';
import { fromEveryPiece, oncePerPiece } from '../slices';

const entriesOf = oncePerPiece((piece) =>
  piece.analysis.games.flatMap(({ span, heading }) => {
    if (!heading) return [];
    const { title, detail } = heading();
    const range = { start: piece.localPositionAt(span.start), end: piece.localPositionAt(span.end) };
    return [{ name: printable(title), detail: printable(detail), range }];
  }),
);

export function provideOutline(session: Session): void {
  session.connection.onDocumentSymbol(async ({ textDocument: { uri } }, token) => {
    const document = session.documents.get(uri);
    if (!document) return null;
    const symbols = await fromEveryPiece(document, token, (piece) =>
      entriesOf(piece).map(({ name, detail, range }): DocumentSymbol => {
        const [start, end]: Position[] = [piece.inDocument(range.start), piece.inDocument(range.end)];
        return {
          name,
          detail,
          kind: SymbolKind.Event,
          range: { start, end },
          selectionRange: { start, end: start },
        };
      }),
    );
    return session.capabilities.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
      ? symbols
      : symbols.map(({ name, kind, range }) => ({ name, kind, location: { uri, range } }));
  });
}
