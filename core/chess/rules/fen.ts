// FEN, with the X-FEN and Shredder castling fields of Chess960.
import { plainly } from '../../text/characters';
import { DIGIT_0, SLASH } from '../../text/codes';
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import { enPassantSquare } from './fullRules';
import { sideName } from './names';
import { BLACK, EMPTY, KING, KING_FILE, PAWN, ROOK, WHITE, forward, homeRank, opponent } from './piece';
import { pawnRank, pieceLetter, readPiece, roleOf, type Colour } from './piece';
import { Position, castlingBit } from './position';
import { NO_SQUARE, SQUARES, fileName, fileOf, rankOf, readSquare, squareAt, squareName } from './square';
import type { Square } from './square';

export const START_FEN = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

const FILES = [0, 1, 2, 3, 4, 5, 6, 7];
export const LONGEST_FEN = 200;

export interface FenOptions {
  /** If omitted, it is detected from the FEN. */
  readonly chess960?: boolean;
  /** Also takes what only the basic rules reach: a pawn on a home rank, or an ignored check. */
  readonly loose?: boolean;
  /** Takes any pieces on any squares, to be drawn and not played on. */
  readonly diagram?: boolean;
}

/** The fields after the placement, in their order, by their shapes. */
const FIELD_SHAPES = [/^[wb]$/i, /^(-|[KQA-H]{1,4})$/i, /^(-|[a-h][1-8])$/, /^\d{1,8}$/, /^\d{1,8}$/];

export const FEN_FIELD_COUNT = 1 + FIELD_SHAPES.length;

/** The six fields, with nothing for each that is left out. One that fits no shape stays where it stands. */
export function fenFields(fen: string): (string | undefined)[] {
  const [placement, ...rest] = plainly(fen)
    .trim()
    .split(/[\s_]+/);
  const fields: (string | undefined)[] = [];
  for (const field of rest) {
    const place = FIELD_SHAPES.findIndex((shape, i) => i >= fields.length && shape.test(field));
    fields[place < 0 ? fields.length : place] = field;
  }
  return [placement, ...fields];
}

/** The position, or the reason that there is none. Only the first field is required. */
export function readFen(fen: string, options: FenOptions = {}): Position | string {
  if (fen.length > LONGEST_FEN) return t('it is too long');
  const [placement = '', turn = 'w', castling = '-', passed = '-', clock = '0', number = '1', extra] =
    fenFields(fen);
  const [turnShape, castlingShape, passedShape, counterShape] = FIELD_SHAPES;
  const position = new Position();
  const fault = place(position, placement);
  if (fault) return fault;
  if (!turnShape.test(turn)) return t('the side to move is {0}, not w or b', quoted(turn));
  if (!castlingShape.test(castling)) return t('{0} is no castling field', quoted(castling));
  if (!passedShape.test(passed)) return t('{0} is no en passant square', quoted(passed));
  const badCounter = [clock, number].find((counter) => !counterShape.test(counter));
  if (badCounter !== undefined) return t('{0} is no move counter', quoted(badCounter));
  if (extra !== undefined) return t('it has more than six fields');

  position.turn = turn.toLowerCase() === 'w' ? WHITE : BLACK;
  position.inCheck = position.isKingAttacked(position.turn);
  position.halfmoveClock = Number(clock);
  position.moveNumber = Math.max(1, Number(number));
  position.chess960 = options.chess960 ?? looksShuffled(position, placement, castling);
  for (const letter of castling.replace('-', '')) grantCastling(position, letter);
  if (isPassedSquare(position, readSquare(passed))) position.passedSquare = readSquare(passed);
  if (options.diagram) return position;
  return (options.loose ? whyWrongKings(position) : whyIllegal(position)) ?? position;
}

/** Drops the two move counters from a FEN that we wrote. */
export function withoutCounters(fen: string): string {
  return fen.split(' ', 4).join(' ');
}

let start: Position | undefined;

/** Shared: copy it before playing on it. */
export function startPosition(): Position {
  return (start ??= readFen(START_FEN) as Position);
}

/** Why not even the basic rules can play on from a position. */
export function whyWrongKings({ board }: Position): string | undefined {
  const hasOneKing = (colour: Colour): boolean =>
    board.includes(KING | colour) && board.indexOf(KING | colour) === board.lastIndexOf(KING | colour);
  const side = [WHITE, BLACK].find((colour) => !hasOneKing(colour));
  return side === undefined ? undefined : t('{0} needs exactly one king', sideName(side));
}

/** Why the full rules cannot play on from a position. */
export function whyIllegal(position: Position): string | undefined {
  const kings = whyWrongKings(position);
  if (kings) return kings;
  const pawn = SQUARES.find((square) => rankOf(square) % 7 === 0 && roleOf(position.board[square]) === PAWN);
  if (pawn !== undefined) return t('a pawn cannot stand on {0}', squareName(pawn));
  const waiting = opponent(position.turn);
  return position.isKingAttacked(waiting)
    ? t('{0} is in check but is not to move', sideName(waiting))
    : undefined;
}

function place(position: Position, placement: string): string | undefined {
  const rows = placement.split('/');
  if (rows.length !== 8) return t('it needs 8 ranks split by slashes, and has {0}', rows.length);
  for (const [index, row] of rows.entries()) {
    let file = 0;
    for (const letter of row) {
      const isGap = /[1-8]/.test(letter);
      if (!isGap && readPiece(letter) === EMPTY) return t('{0} is no piece', quoted(letter));
      if (!isGap && file < 8) position.put(squareAt(file, 7 - index), readPiece(letter));
      file += isGap ? Number(letter) : 1;
    }
    if (file !== 8) return t('rank {0} has {1} squares', 8 - index, file);
  }
  return undefined;
}

/** Whether the FEN must be Chess960: its castling field names unusual files, or its home ranks are shuffled. */
function looksShuffled(position: Position, placement: string, castling: string): boolean {
  const [black] = placement.split('/');
  const isOffItsFile = (colour: Colour): boolean =>
    rankOf(position.king(colour)) === homeRank(colour) && fileOf(position.king(colour)) !== KING_FILE;
  const isAtHome = placement === `${black}/pppppppp/8/8/8/8/PPPPPPPP/${black.toUpperCase()}`;
  return (
    /[b-g]/i.test(castling) ||
    (/[AH]/.test(castling) && isOffItsFile(WHITE)) ||
    (/[ah]/.test(castling) && isOffItsFile(BLACK)) ||
    (isAtHome && castling !== '-' && !/^r...k..r$/.test(black) && black.length === 8)
  );
}

/** Rooks on the king's home rank on one side of it, from the edge inward. */
export function rooksBeside(position: Position, colour: Colour, kingside: boolean): Square[] {
  const king = position.king(colour);
  if (rankOf(king) !== homeRank(colour)) return [];
  return (kingside ? FILES.toReversed() : FILES)
    .map((file) => squareAt(file, homeRank(colour)))
    .filter((square) => position.board[square] === (ROOK | colour) && square > king === kingside);
}

/** A right that the pieces contradict is dropped: set-up dialogs write `KQkq` for any position. */
function grantCastling(position: Position, letter: string): void {
  const colour = letter === letter.toUpperCase() ? WHITE : BLACK;
  const name = letter.toLowerCase();
  const rook =
    name === 'k' || name === 'q'
      ? rooksBeside(position, colour, name === 'k').at(0)
      : [true, false]
          .flatMap((kingside) => rooksBeside(position, colour, kingside))
          .find((square) => fileName(fileOf(square)) === name);
  if (rook === undefined) return;
  const isStandard = fileOf(position.king(colour)) === KING_FILE && fileOf(rook) % 7 === 0;
  if (isStandard || position.chess960) position.castlingRooks |= castlingBit(rook);
}

function isPassedSquare({ board, turn }: Position, square: Square): boolean {
  const origin = square + forward(turn);
  if (square === NO_SQUARE || rankOf(origin) !== pawnRank(opponent(turn))) return false;
  const hasPawn = board[square - forward(turn)] === (PAWN | opponent(turn));
  return hasPawn && board[square] === EMPTY && board[origin] === EMPTY;
}

const PIECE_CODES = Array.from({ length: (KING | BLACK) + 1 }, (_, piece) =>
  pieceLetter(piece).charCodeAt(0),
);

function writePlacement({ board }: Position): string {
  const codes: number[] = [];
  for (let rank = 7; rank >= 0; rank--) {
    let gap = 0;
    for (let file = 0; file < 8; file++) {
      const piece = board[squareAt(file, rank)];
      if (piece !== EMPTY && gap > 0) codes.push(DIGIT_0 + gap);
      if (piece !== EMPTY) codes.push(PIECE_CODES[piece]);
      gap = piece === EMPTY ? gap + 1 : 0;
    }
    if (gap > 0) codes.push(DIGIT_0 + gap);
    if (rank > 0) codes.push(SLASH);
  }
  return String.fromCharCode(...codes);
}

const USUAL_RIGHTS = Object.entries({ K: 'h1', Q: 'a1', k: 'h8', q: 'a8' }).map(([letter, rook]) => ({
  letter,
  bit: castlingBit(readSquare(rook)),
}));

/** X-FEN: a rook is named by its file only where it is not the outermost. */
function writeCastling(position: Position): string {
  if (!position.chess960) {
    return (
      USUAL_RIGHTS.reduce(
        (field, { letter, bit }) => (position.castlingRooks & bit ? field + letter : field),
        '',
      ) || '-'
    );
  }
  const letters = [WHITE, BLACK].flatMap((colour) =>
    [true, false].flatMap((kingside) =>
      rooksBeside(position, colour, kingside).map((rook, fromEdge) => {
        if (!(position.castlingRooks & castlingBit(rook))) return '';
        const letter = fromEdge > 0 ? fileName(fileOf(rook)) : kingside ? 'k' : 'q';
        return colour === WHITE ? letter.toUpperCase() : letter;
      }),
    ),
  );
  return letters.join('') || '-';
}

/** The en passant square is written only where the capture is legal. */
export function writeFen(position: Position): string {
  const passed = enPassantSquare(position);
  return [
    writePlacement(position),
    position.turn === WHITE ? 'w' : 'b',
    writeCastling(position),
    passed === NO_SQUARE ? '-' : squareName(passed),
    position.halfmoveClock,
    position.moveNumber,
  ].join(' ');
}
