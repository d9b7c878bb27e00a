import { blockerBetween, lineStep, reaches, sliderBehind, type Board } from './attacks';
import { CASTLING, EN_PASSANT, NULL_MOVE, fromOf, landingOf, promotionOf, rookLandingOf, toOf } from './move';
import { moveOf, victimSquareOf, type Move } from './move';
import { BLACK, EMPTY, KING, PAWN, ROOK, WHITE, colourOf, opponent, roleOf, type Colour } from './piece';
import type { Piece } from './piece';
import { NO_SQUARE, fileOf, rankOf, type Square } from './square';
import { ATTACKERS, PIECE_KINDS, attackersAt, bitOf, squareInWord, wordOf } from './squareSets';

/** The bit of `Position.castlingRooks` for a rook on that square; 0 off the two home ranks. */
export function castlingBit(square: Square): number {
  const rank = rankOf(square);
  return rank === 0 ? 1 << fileOf(square) : rank === 7 ? 256 << fileOf(square) : 0;
}

const DOUBLE_STEP = 32;
const CASTLING_BITS = Uint16Array.from({ length: 128 }, (_, square) => castlingBit(square));

/** A mutable position. It plays whatever it is given: the rule sets decide what is valid. */
export class Position {
  readonly board: Board = new Uint8Array(128);
  /**
   * Two 32-bit sets of squares for each kind of piece, so that moves and attacks need no search. EMPTY's entries are
   * unused.
   */
  readonly sets: Int32Array = new Int32Array(2 * PIECE_KINDS);
  turn: Colour = WHITE;
  /** One bit for each rook that may still castle. */
  castlingRooks: number = 0;
  /** The square that a pawn has just stepped over, whether or not it can be taken. */
  passedSquare: Square = NO_SQUARE;
  halfmoveClock: number = 0;
  moveNumber: number = 1;
  whiteKing: Square = NO_SQUARE;
  blackKing: Square = NO_SQUARE;
  /**
   * Updated incrementally, which is right only if no check is ignored. The basic rules use `isKingAttacked` instead.
   */
  inCheck: boolean = false;
  chess960: boolean = false;

  king(colour: Colour): Square {
    return colour === WHITE ? this.whiteKing : this.blackKing;
  }

  /** A diagram may have no king. */
  isKingAttacked(colour: Colour): boolean {
    const king = this.king(colour);
    return king !== NO_SQUARE && this.isAttacked(king, opponent(colour));
  }

  /** A caller may try a move on the board alone: a piece that is no longer there does not attack. */
  isAttacked(target: Square, by: Colour): boolean {
    const { board, sets } = this;
    const masks = attackersAt(target);
    for (let half = 0; half < 2; half++) {
      let bits = 0;
      for (let word = 2 * (PAWN | by) + half; word <= 2 * (KING | by) + 1; word += 2)
        bits |= sets[word] & ATTACKERS[masks + word];
      while (bits !== 0) {
        const from = squareInWord(half, bits);
        if (
          board[from] !== EMPTY &&
          blockerBetween(board, from, target) === NO_SQUARE &&
          colourOf(board[from]) === by
        )
          return true;
        bits ^= bitOf(from);
      }
    }
    return false;
  }

  /** The piece that a move would take. */
  victimOf(move: Move): Piece {
    return move & (CASTLING | NULL_MOVE) ? EMPTY : this.board[victimSquareOf(move)];
  }

  /** On an empty square. */
  put(square: Square, piece: Piece): void {
    this.board[square] = piece;
    this.toggle(piece, square);
    if (piece === (KING | WHITE)) this.whiteKing = square;
    else if (piece === (KING | BLACK)) this.blackKing = square;
  }

  copyFrom(other: Position): this {
    this.board.set(other.board);
    this.sets.set(other.sets);
    this.turn = other.turn;
    this.castlingRooks = other.castlingRooks;
    this.passedSquare = other.passedSquare;
    this.halfmoveClock = other.halfmoveClock;
    this.moveNumber = other.moveNumber;
    this.whiteKing = other.whiteKing;
    this.blackKing = other.blackKing;
    this.inCheck = other.inCheck;
    this.chess960 = other.chess960;
    return this;
  }

  clone(): Position {
    return new Position().copyFrom(this);
  }

  after(move: Move): Position {
    const position = this.clone();
    position.play(move);
    return position;
  }

  /** The hottest code in the project, so the common cases are written inline. */
  play(move: Move): void {
    if (move >= CASTLING || promotionOf(move) !== EMPTY) return this.playRare(move);
    const { board, sets } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const piece = board[from];
    const mover = colourOf(piece);
    const victim = board[to];
    this.passTurn(mover);
    sets[wordOf(piece, from)] ^= bitOf(from);
    sets[wordOf(piece, to)] ^= bitOf(to);
    board[from] = EMPTY;
    board[to] = piece;
    if (victim !== EMPTY) {
      sets[wordOf(victim, to)] ^= bitOf(to);
      this.halfmoveClock = 0;
    }
    if (roleOf(piece) === PAWN) {
      this.halfmoveClock = 0;
      if (to - from === DOUBLE_STEP || from - to === DOUBLE_STEP) this.passedSquare = (from + to) >> 1;
    } else if (roleOf(piece) === KING) {
      this.moveKing(mover, to);
    }
    if (this.castlingRooks !== 0) this.castlingRooks &= ~(CASTLING_BITS[from] | CASTLING_BITS[to]);
    const king = mover === WHITE ? this.blackKing : this.whiteKing;
    this.inCheck =
      (reaches(piece, to, king) && blockerBetween(board, to, king) === NO_SQUARE) ||
      (lineStep(king, from) !== 0 && sliderBehind(board, king, from, mover) !== NO_SQUARE);
  }

  private passTurn(mover: Colour): void {
    this.turn = opponent(mover);
    this.passedSquare = NO_SQUARE;
    this.halfmoveClock++;
    if (mover === BLACK) this.moveNumber++;
  }

  private playRare(move: Move): void {
    const from = fromOf(move);
    const to = toOf(move);
    const mover = move === NULL_MOVE ? this.turn : colourOf(this.board[from]);
    if (move === NULL_MOVE) {
      this.passTurn(mover);
    } else if (move & CASTLING) {
      this.passTurn(mover);
      this.remove(from);
      this.remove(to);
      this.put(landingOf(move), KING | mover);
      this.put(rookLandingOf(move), ROOK | mover);
      this.moveKing(mover, landingOf(move));
    } else {
      this.play(moveOf(from, to));
      this.remove(victimSquareOf(move));
      if (!(move & EN_PASSANT)) this.put(to, promotionOf(move) | mover);
    }
    this.inCheck = this.isKingAttacked(this.turn);
  }

  private remove(square: Square): void {
    this.toggle(this.board[square], square);
    this.board[square] = EMPTY;
  }

  private toggle(piece: Piece, square: Square): void {
    this.sets[wordOf(piece, square)] ^= bitOf(square);
  }

  private moveKing(colour: Colour, to: Square): void {
    if (colour === WHITE) this.whiteKing = to;
    else this.blackKing = to;
    this.castlingRooks &= ~(255 << colour);
  }
}
