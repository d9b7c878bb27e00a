// The edits of the set-up board. The position need not be legal in between.
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import { START_FEN, readFen, rooksBeside, writeFen } from './fen';
import { enPassantSquare } from './fullRules';
import { BLACK, EMPTY, KING_FILE, WHITE, forward, opponent, pawnRank, readPiece, type Colour } from './piece';
import { Position, castlingBit } from './position';
import { NO_SQUARE, SQUARES, fileOf, rankOf, readSquare, squareName, type Square } from './square';

/** As in FEN. */
export type CastlingRight = 'K' | 'Q' | 'k' | 'q';

export const CASTLING_RIGHTS: readonly CastlingRight[] = ['K', 'Q', 'k', 'q'];

/** Each sets a value and none toggles one, so applying it twice is harmless. */
export type Rearrangement =
  /** FEN letters by square. An empty string empties its square. */
  | { readonly pieces: Readonly<Record<string, string>> }
  | { readonly turn: 'w' | 'b' }
  | { readonly castling: CastlingRight; readonly isAllowed: boolean }
  /** An empty string for none. */
  | { readonly enPassant: string }
  | { readonly chess960: boolean };

/** These need no position to start from, so they also replace a FEN that does not read. */
export type Replacement = { readonly board: 'empty' | 'usual' } | { readonly pasted: string };

const EMPTY_FEN = '8/8/8/8/8/8/8/8 w - - 0 1';
/** In a tag, a directive or a site's address. */
const FEN_IN_TEXT = /(?<![a-z\d])(?:[1-8pnbrqk]{1,8}\/){7}[^"?&;\r\n]*/i;

function colourOfRight(right: CastlingRight): Colour {
  return right === 'K' || right === 'Q' ? WHITE : BLACK;
}

/** The rooks that could have a right, from the edge inward. */
export function rooksFor(position: Position, right: CastlingRight): Square[] {
  const colour = colourOfRight(right);
  const rooks = rooksBeside(position, colour, right === 'K' || right === 'k');
  if (position.chess960) return rooks;
  return fileOf(position.king(colour)) === KING_FILE ? rooks.filter((rook) => fileOf(rook) % 7 === 0) : [];
}

export function hasRight(position: Position, right: CastlingRight): boolean {
  return rooksFor(position, right).some((rook) => position.castlingRooks & castlingBit(rook));
}

/** Writes and rereads the FEN, which drops castling rights and an en passant square that the pieces contradict. */
function reread(position: Position): Position | string {
  return readFen(writeFen(position), { chess960: position.chess960, diagram: true });
}

/** Where the side to move could take en passant, had a pawn just passed. */
export function enPassantChoices(position: Position): Square[] {
  const waiting = opponent(position.turn);
  const passedRank = pawnRank(waiting) + Math.sign(forward(waiting));
  return SQUARES.filter((square) => rankOf(square) === passedRank).filter((passedSquare) => {
    const tried = reread(Object.assign(position.clone(), { passedSquare }));
    return typeof tried !== 'string' && enPassantSquare(tried) === passedSquare;
  });
}

function withPieces(old: Position, pieces: Readonly<Record<string, string>>): Position | string {
  for (const [square, letter] of Object.entries(pieces)) {
    if (readSquare(square) === NO_SQUARE) return t('{0} is no square', quoted(square));
    if (letter !== '' && readPiece(letter) === EMPTY) return t('{0} is no piece', quoted(letter));
  }
  const { turn, castlingRooks, passedSquare, halfmoveClock, moveNumber, chess960 } = old;
  const position = Object.assign(new Position(), { turn, passedSquare, halfmoveClock, moveNumber, chess960 });
  for (const square of SQUARES) {
    const name = squareName(square);
    const piece = name in pieces ? readPiece(pieces[name]) : old.board[square];
    if (piece !== EMPTY) position.put(square, piece);
  }
  position.inCheck = position.isKingAttacked(turn);
  for (const right of CASTLING_RIGHTS) {
    const colour = colourOfRight(right);
    if (position.king(colour) !== old.king(colour)) continue;
    for (const rook of rooksFor(position, right)) position.castlingRooks |= castlingRooks & castlingBit(rook);
  }
  return reread(position);
}

/** The new position, or the reason that there is none. */
export function rearranged(old: Position, change: Rearrangement): Position | string {
  if ('pieces' in change) return withPieces(old, change.pieces);
  const position = old.clone();
  if ('turn' in change) {
    position.turn = change.turn === 'b' ? BLACK : WHITE;
    if (position.turn !== old.turn) position.passedSquare = NO_SQUARE;
  } else if ('castling' in change) {
    const rooks = rooksFor(position, change.castling);
    if (change.isAllowed && rooks.length === 0) return t('Castling needs the king and that rook at home');
    for (const rook of change.isAllowed ? [] : rooks) position.castlingRooks &= ~castlingBit(rook);
    if (change.isAllowed && !hasRight(position, change.castling))
      position.castlingRooks |= castlingBit(rooks[0]);
  } else if ('enPassant' in change) {
    position.passedSquare = readSquare(change.enPassant);
    if (change.enPassant !== '' && !enPassantChoices(old).includes(position.passedSquare))
      return t('No pawn can take en passant on {0}', quoted(change.enPassant));
  } else {
    position.chess960 = change.chess960;
  }
  return reread(position);
}

/** `chess960` is left out where a FEN may say so itself. */
export function replaced(change: Replacement, chess960: boolean | undefined): Position | string {
  const fen =
    'pasted' in change
      ? (FEN_IN_TEXT.exec(change.pasted)?.[0] ?? change.pasted)
      : change.board === 'empty'
        ? EMPTY_FEN
        : START_FEN;
  const position = readFen(fen.trim(), { chess960, diagram: true });
  return typeof position === 'string' ? t('The FEN does not read, as {0}', position) : position;
}
