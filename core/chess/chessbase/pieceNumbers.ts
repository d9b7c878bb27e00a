// A one-byte move names its piece by a number, such as "the second rook", and gives its step.
import { CASTLING, fromOf, landingOf, promotionOf, rookLandingOf, toOf, victimSquareOf } from '../rules/move';
import type { Move } from '../rules/move';
import { BISHOP, BLACK, EMPTY, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE, roleOf } from '../rules/piece';
import type { Colour, Piece, Role } from '../rules/piece';
import type { Position } from '../rules/position';
import { NO_SQUARE, squareAt, type Square } from '../rules/square';
import { squareNumbered } from './bytes';

/** Files, then ranks. */
type Step = readonly [number, number];

const PAWNS = 8;
/** Of each other role. The moves of a fourth are written with their squares. */
const OFFICERS = 3;
const ON_BOARD = 0x77;

const ray = (files: number, ranks: number): Step[] =>
  [1, 2, 3, 4, 5, 6, 7].map((n) => [n * files, n * ranks]);

const STRAIGHT = [...ray(0, 1), ...ray(1, 0)];
const DIAGONAL = [...ray(1, 1), ...ray(1, -1)];

/** In the order of their codes. A pawn's are White's. */
// prettier-ignore
const STEPS: Readonly<Record<Role, readonly Step[]>> = {
  [KING]: [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]],
  [QUEEN]: [...STRAIGHT, ...DIAGONAL],
  [ROOK]: STRAIGHT,
  [BISHOP]: DIAGONAL,
  [KNIGHT]: [[2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1]],
  [PAWN]: [[0, 1], [0, 2], [1, 1], [-1, 1]],
};

/** The first code of each piece of a role. */
const FIRST_CODES: Readonly<Record<Role, readonly number[]>> = {
  [KING]: [1],
  [QUEEN]: [11, 143, 171],
  [ROOK]: [39, 53, 199],
  [BISHOP]: [67, 81, 213],
  [KNIGHT]: [95, 103, 227],
  [PAWN]: [111, 115, 119, 123, 127, 131, 135, 139],
};

const firstSlotOf = (piece: Piece): number => PAWNS * piece;
const indexOf = (code: number, colour: Colour): number => 2 * code + (colour >> 3);

// By code and colour. A code that is no step has slot 0, where no piece ever stands.
export const SLOT_OF_CODE: Uint8Array = new Uint8Array(512);
export const STEP_OF_CODE: Uint8Array = new Uint8Array(512);

for (let role = PAWN; role <= KING; role++) {
  for (const colour of [WHITE, BLACK]) {
    const sign = role === PAWN && colour === BLACK ? -1 : 1;
    FIRST_CODES[role].forEach((first, number) =>
      STEPS[role].forEach(([files, ranks], step) => {
        SLOT_OF_CODE[indexOf(first + step, colour)] = firstSlotOf(role | colour) + number;
        STEP_OF_CODE[indexOf(first + step, colour)] = squareAt((sign * files) & 7, (sign * ranks) & 7);
      }),
    );
  }
}

/** A step that leaves the board comes back in on the other side. */
export function targetOf(code: number, colour: Colour, from: Square): Square {
  return (from + STEP_OF_CODE[indexOf(code, colour)]) & ON_BOARD;
}

export class PieceNumbers {
  /** Eight slots for each kind of piece. */
  readonly squares: Int8Array = new Int8Array(128).fill(NO_SQUARE);
  /** The other way round. It is only right for a square that has a piece, and is 0 for a piece with no number. */
  readonly slots: Uint8Array = new Uint8Array(128);

  /** Pieces are numbered as they stand at the start, file by file. */
  static at({ board }: Position): PieceNumbers {
    const numbers = new PieceNumbers();
    for (let number = 0; number < 64; number++) {
      const square = squareNumbered(number);
      if (board[square] !== EMPTY) numbers.add(board[square], square);
    }
    return numbers;
  }

  copyFrom(other: PieceNumbers): void {
    this.squares.set(other.squares);
    this.slots.set(other.slots);
  }

  /** Where the piece that a code moves stands, or NO_SQUARE. */
  originOf(code: number, colour: Colour): Square {
    return this.squares[SLOT_OF_CODE[indexOf(code, colour)]];
  }

  /** Call it before the move is played. Not for a null move. */
  follow(position: Position, move: Move): void {
    const slot = this.slots[fromOf(move)];
    if (move & CASTLING) {
      this.put(this.slots[toOf(move)], rookLandingOf(move));
      return this.put(slot, landingOf(move));
    }
    const victim = position.board[victimSquareOf(move)];
    if (victim !== EMPTY) this.remove(victim, this.slots[victimSquareOf(move)]);
    if (promotionOf(move) === EMPTY) return this.put(slot, toOf(move));
    this.remove(PAWN, slot);
    this.add(promotionOf(move) | position.turn, toOf(move));
  }

  private put(slot: number, square: Square): void {
    this.slots[square] = slot;
    if (slot !== 0) this.squares[slot] = square;
  }

  private add(piece: Piece, square: Square): void {
    const end = firstSlotOf(piece) + (roleOf(piece) === PAWN ? PAWNS : OFFICERS);
    let slot = firstSlotOf(piece);
    while (slot < end && this.squares[slot] !== NO_SQUARE) slot++;
    this.put(slot < end ? slot : 0, square);
  }

  /** Pawns keep their numbers. Other pieces close the gap. */
  private remove(piece: Piece, slot: number): void {
    const { squares } = this;
    if (slot !== 0 && roleOf(piece) !== PAWN)
      for (; squares[slot + 1] !== NO_SQUARE; slot++) this.put(slot, squares[slot + 1]);
    squares[slot] = NO_SQUARE;
  }
}
