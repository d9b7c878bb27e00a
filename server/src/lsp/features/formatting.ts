import { firstLineBreak } from '../../core/text/lines';
import type { Session } from '../session';
import { fromEveryPiece } from '../slices';

export function provideFormatting(session: Session): void {
  session.connection.onDocumentFormatting(({ textDocument }, token) => {
    const document = session.documents.get(textDocument.uri);
    if (!document) return null;
    const { language, options, pieces } = document;
    const lineBreak = firstLineBreak(pieces[0].text);
    return fromEveryPiece(document, token, (piece, index) => {
      const continues = index < pieces.length - 1;
      return piece.textEdits(language.format?.(piece.text, options, { continues, lineBreak }) ?? []);
    });
  });
}
