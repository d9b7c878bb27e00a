import { FoldingRangeKind, type FoldingRange } from 'vscode-languageserver';
import type { Session } from '../session';
import { fromEveryPiece, oncePerPiece } from '../slices';

const foldsOf = oncePerPiece((piece) =>
  (piece.language.folds?.(piece.text) ?? [])
    .map(({ start, end, kind }) => ({
      first: piece.localPositionAt(start).line,
      last: piece.localPositionAt(end).line,
      kind: kind === 'comment' ? FoldingRangeKind.Comment : undefined,
    }))
    .filter(({ first, last }) => last > first),
);

export function provideFolding(session: Session): void {
  session.connection.onFoldingRanges(async ({ textDocument }, token) => {
    const document = session.documents.get(textDocument.uri);
    if (!document?.language.folds) return null;
    const folds = await fromEveryPiece(document, token, (piece): FoldingRange[] =>
      foldsOf(piece).map(({ first, last, kind }) => ({
        startLine: piece.startLine + first,
        endLine: piece.startLine + last,
        kind,
      })),
    );
    return folds.slice(0, session.capabilities.textDocument?.foldingRange?.rangeLimit);
  });
}
