// Long work is done in slices, so that requests are answered meanwhile.
import { LSPErrorCodes, RAL, ResponseError, type CancellationToken } from 'vscode-languageserver';
import type { GameDocument } from './document/document';
import type { Piece } from './document/piece';

const SLICE_MILLISECONDS = 4;

/** Tells when the current slice is used up. */
export function sliceTimer(): () => boolean {
  const end = performance.now() + SLICE_MILLISECONDS;
  return () => performance.now() > end;
}

export function nextSlice(): Promise<void> {
  return new Promise((resolve) => RAL().timer.setImmediate(resolve));
}

/** Gathers something from every piece. Gives up, in the way that LSP expects, if the text changes first. */
export async function fromEveryPiece<T>(
  document: GameDocument,
  token: CancellationToken,
  gather: (piece: Piece, index: number) => readonly T[],
): Promise<T[]> {
  const { pieces } = document;
  const found: T[] = [];
  let isUsedUp = sliceTimer();
  for (const [index, piece] of pieces.entries()) {
    if (isUsedUp()) {
      await nextSlice();
      if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled');
      if (document.pieces !== pieces)
        throw new ResponseError(LSPErrorCodes.ContentModified, 'The text changed');
      isUsedUp = sliceTimer();
    }
    for (const each of gather(piece, index)) found.push(each);
  }
  return found;
}

/** Remembers a result for as long as its piece is in the document. */
export function oncePerPiece<T>(work: (piece: Piece) => T): (piece: Piece) => T {
  const results = new WeakMap<Piece, T>();
  return (piece) => {
    if (!results.has(piece)) results.set(piece, work(piece));
    return results.get(piece) as T;
  };
}
