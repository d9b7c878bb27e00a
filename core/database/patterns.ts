// What is sought on the board: a whole position, some pieces, or the material.
import { MainLineReader } from '../chess/convert/mainLine';
import { leavesMovesOut } from '../chess/pgn/problems/doubts';
import { visitPgn } from '../chess/pgn/read/reader';
import { fenFields, readFen } from '../chess/rules/fen';
import { isSamePosition, positionTestFor, type PositionTest } from '../chess/rules/key';
import {
  BLACK,
  EMPTY,
  KING,
  PAWN,
  WHITE,
  colourOf,
  pawnRank,
  readPiece,
  roleOf,
  type Colour,
} from '../chess/rules/piece';
import type { Position } from '../chess/rules/position';
import { SQUARES, rankOf, readSquare, type Square } from '../chess/rules/square';
import { bitCount } from '../chess/rules/squareSets';
import type { Problem } from '../language/contract';
import { t } from '../text/l10n';
import { quoted } from '../text/printable';
import { occupiedIn, setOf, type SquareSet } from './occupancy';

const MOST_PIECES = 64;
const NO_SQUARES = setOf([]);
const ALL_SQUARES = setOf(SQUARES);

/**
 * `test` decides whether a position matches. The other fields are cheap ways to rule positions out before calling it.
 */
export interface Pattern {
  readonly test: PositionTest;
  /** Among the `watched` squares, exactly the `occupied` ones must hold a piece. */
  readonly watched: SquareSet;
  readonly occupied: SquareSet;
  readonly fewestPieces: number;
  readonly mostPieces: number;
  /** After the usual start, no move may have begun or ended on these. */
  readonly untouched: SquareSet;
  /** Only where the whole board is given. */
  readonly position?: Position;
}

export type WholePattern = Pattern & {
  readonly position: Position;
  /** It is a FEN's board alone, and so holds whoever is to move. */
  readonly isEitherSide?: boolean;
};

function isHomePawn(piece: number, square: Square): boolean {
  return roleOf(piece) === PAWN && rankOf(square) === pawnRank(colourOf(piece));
}

export function patternOf(
  position: Position,
  test: PositionTest = (other) => isSamePosition(other, position),
): WholePattern {
  const occupied = occupiedIn(position);
  const untouched = setOf(SQUARES.filter((square) => isHomePawn(position.board[square], square)));
  const pieceCount = occupied.size;
  return {
    test,
    watched: ALL_SQUARES,
    occupied,
    fewestPieces: pieceCount,
    mostPieces: pieceCount,
    untouched,
    position,
  };
}

/** Each reader gives the pattern, or the reason that there is none. */
export function readFenPattern(fen: string): WholePattern | string {
  const position = readFen(fen, { diagram: true });
  const test = positionTestFor(fen);
  if (typeof position === 'string') return t('the FEN does not read, as {0}', position);
  if (typeof test === 'string') return t('the FEN does not read, as {0}', test);
  return { ...patternOf(position, test), isEitherSide: fenFields(fen).length === 1 };
}

export function readMovesPattern(text: string): WholePattern | string {
  const strays: Problem[] = [];
  const onStray = (stray: Problem): void => void strays.push(stray);
  // With a tag above it, no text is taken for prose between games.
  const game = /^\s*\[/.test(text) ? text : `[Event "?"]\n\n${text}`;
  const lines = [...visitPgn(game, {}, () => new MainLineReader(), onStray)];
  const fault = [...lines.flatMap(({ problems }) => problems), ...strays].find(leavesMovesOut);
  if (fault) return t('the moves do not read. {0}', fault.message);
  const position = lines.at(0)?.position?.clone();
  if (!position || lines.length > 1) return t('the moves must be those of one game');
  for (const move of lines[0].moves) position.play(move);
  return patternOf(position);
}

export function readPiecesPattern(text: string): Pattern | string {
  const pieces = new Map<Square, number>();
  for (const word of text.trim().split(/[\s,]+/)) {
    const piece = readPiece(word.slice(0, 1));
    const square = readSquare(word.slice(1));
    if (piece === EMPTY || square < 0)
      return t(
        '{0} is no piece on a square: write Nd5 or Pe4 for White, and nd5 or pe4 for Black',
        quoted(word),
      );
    if ((pieces.get(square) ?? piece) !== piece) return t('two pieces cannot stand on {0}', word.slice(1));
    pieces.set(square, piece);
  }
  const squares = [...pieces.keys()];
  const wanted = [...pieces.values()];
  const occupied = setOf(squares);
  return {
    test: ({ board }) => squares.every((square, at) => board[square] === wanted[at]),
    watched: occupied,
    occupied,
    fewestPieces: occupied.size,
    mostPieces: MOST_PIECES,
    untouched: setOf(squares.filter((square, at) => isHomePawn(wanted[at], square))),
  };
}

function hasMaterial({ sets }: Position, colour: Colour, counts: readonly number[]): boolean {
  for (let role = PAWN; role < KING; role++) {
    const word = 2 * (role | colour);
    if (bitCount(sets[word]) + bitCount(sets[word + 1]) !== counts[role]) return false;
  }
  return true;
}

export function readMaterialPattern(text: string): Pattern | string {
  const sides = text.replace(/\s/g, '').toUpperCase().split(/VS?/);
  if (sides.length !== 2 || !sides.every((side) => /^[QRBNP]*K[QRBNP]*$/.test(side)))
    return t('{0} is no material: write both sides with their kings, like KRPvKR', quoted(text));
  const [one, other] = sides.map((side) =>
    Array.from({ length: KING }, (_, role) => [...side].filter((each) => readPiece(each) === role).length),
  );
  const pieceCount = sides.join('').length;
  return {
    test: (position) =>
      (hasMaterial(position, WHITE, one) && hasMaterial(position, BLACK, other)) ||
      (hasMaterial(position, WHITE, other) && hasMaterial(position, BLACK, one)),
    watched: NO_SQUARES,
    occupied: NO_SQUARES,
    fewestPieces: pieceCount,
    mostPieces: pieceCount,
    untouched: NO_SQUARES,
  };
}
