// From the preview's cursor to a step, and back.
import { stepUnder, type Cursor } from '../../core/frame';
import type { Step } from '../../core/language';
import type { Place } from '../protocol';
import type { GameDocument } from './document';
import type { Piece } from './piece';

export interface Focus {
  readonly document: GameDocument;
  readonly piece: Piece;
  /** The piece's place among the document's. */
  readonly pieceIndex: number;
  readonly cursor: Cursor;
  readonly step?: Step;
}

/** Text above the first game counts as that game's. */
export function focusAt(document: GameDocument, { position, index }: Place): Focus {
  const own = document.indexAt(position);
  const isPreface = document.pieces[own].verdict.games === 0 && own + 1 < document.pieces.length;
  const pieceIndex = isPreface ? own + 1 : own;
  const piece = document.pieces[pieceIndex];
  const cursor = { offset: piece.offsetAt(position), index };
  return { document, piece, pieceIndex, cursor, step: stepUnder(piece.analysis, cursor) };
}

export function placeOf(piece: Piece, { offset, index }: Cursor): Place {
  return { position: piece.positionAt(offset), index };
}
