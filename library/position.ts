// A position that never changes.
import { SEVENTY_FIVE_MOVES } from '../core/chess/rules/automaticDraws';
import { readFen, startPosition, whyIllegal, writeFen } from '../core/chess/rules/fen';
import { fullMove, hasLegalMove } from '../core/chess/rules/fullRules';
import { isDeadMaterial } from '../core/chess/rules/material';
import { NO_MOVE, NULL_MOVE, promotionOf } from '../core/chess/rules/move';
import { EMPTY, WHITE, colourOf, roleOf } from '../core/chess/rules/piece';
import type { Position as Board } from '../core/chess/rules/position';
import { readMove } from '../core/chess/rules/readMove';
import type { Gesture } from '../core/chess/rules/rules';
import { spelledMoves } from '../core/chess/rules/spelledMoves';
import { readSquare } from '../core/chess/rules/square';
import { readUci } from '../core/chess/rules/uci';
import { quoted } from '../core/text/printable';
import { wordOf, type AnyMove } from './moves';
import { checkOptions } from './options';

export type Colour = 'white' | 'black';
export type Role = 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king';

export interface Piece {
  readonly colour: Colour;
  readonly role: Role;
}

export interface LegalMove {
  readonly san: string;
  /** In Chess960, castling is the king taking its rook. */
  readonly uci: string;
}

export interface Outcome {
  readonly result: '1-0' | '0-1' | '1/2-1/2';
  readonly reason: 'checkmate' | 'stalemate' | 'insufficient material' | 'seventy-five moves';
  readonly winner?: Colour;
}

const ROLES: readonly Role[] = ['pawn', 'knight', 'bishop', 'rook', 'queen', 'king'];

/** There are only some thousands, and reading one takes longer than playing it. */
const gestures = new Map<string, Gesture>();

function gestureOf(word: string): Gesture | undefined {
  const known = gestures.get(word);
  const gesture = known ?? (word.length >= 4 ? readUci(word) : undefined);
  if (gesture && !known) gestures.set(word, gesture);
  return gesture;
}

export class Position {
  /** Until it is first needed, this is the board before `#lastMove`. Most positions of a search are never looked at. */
  #board: Board;
  #lastMove: number;
  /** Why no move can be played, in a game's diagram that lacks a king, for one. */
  readonly #fault?: string;

  private constructor(board: Board, lastMove: number, fault?: string) {
    if (typeof lastMove !== 'number') throw new TypeError('Use Position.start() or Position.fromFen(fen)');
    this.#board = board;
    this.#lastMove = lastMove;
    this.#fault = fault;
  }

  static start(): Position {
    return new Position(startPosition(), NO_MOVE);
  }

  /** Throws if the FEN does not read, or its position is illegal. Chess960 is told from the castling rights, unless it is given. */
  static fromFen(fen: string, options: { readonly chess960?: boolean } = {}): Position {
    if (typeof fen !== 'string') throw new TypeError('A FEN must be a string');
    checkOptions('fromFen', options, ['chess960']);
    const board = readFen(fen, { chess960: options.chess960 });
    if (typeof board === 'string') throw new RangeError(`${quoted(fen)} is no position: ${board}`);
    return new Position(board, NO_MOVE);
  }

  /** @internal The board must never change. */
  static of(board: Board): Position {
    return new Position(board, NO_MOVE, whyIllegal(board));
  }

  /** @internal */
  static boardOf(position: Position): Board {
    return position.#now();
  }

  get fen(): string {
    return writeFen(this.#now());
  }

  get turn(): Colour {
    return this.#now().turn === WHITE ? 'white' : 'black';
  }

  get isChess960(): boolean {
    return this.#board.chess960;
  }

  get isCheck(): boolean {
    return this.#now().inCheck;
  }

  /** Undefined while the game goes on. A position does not know of repetitions. */
  get outcome(): Outcome | undefined {
    const board = this.#now();
    if (this.#fault) return undefined;
    if (hasLegalMove(board)) {
      if (isDeadMaterial(board)) return { result: '1/2-1/2', reason: 'insufficient material' };
      return board.halfmoveClock >= SEVENTY_FIVE_MOVES
        ? { result: '1/2-1/2', reason: 'seventy-five moves' }
        : undefined;
    }
    if (!board.inCheck) return { result: '1/2-1/2', reason: 'stalemate' };
    return board.turn === WHITE
      ? { result: '0-1', reason: 'checkmate', winner: 'black' }
      : { result: '1-0', reason: 'checkmate', winner: 'white' };
  }

  /** Undefined for an empty square. */
  pieceAt(square: string): Piece | undefined {
    if (!/^[a-h][1-8]$/.test(square)) throw new RangeError(`${quoted(String(square))} is no square`);
    const piece = this.#now().board[readSquare(square)];
    if (piece === EMPTY) return undefined;
    return { colour: colourOf(piece) === WHITE ? 'white' : 'black', role: ROLES[roleOf(piece) - 1] };
  }

  legalMoves(): LegalMove[] {
    return this.#fault ? [] : spelledMoves(this.#now());
  }

  /** The position after a move. Throws if it is illegal. */
  play(move: AnyMove): Position {
    const word = wordOf(move);
    const board = this.#now();
    const played = this.#fault ?? moveOn(board, word);
    if (typeof played === 'string') throw new RangeError(`Cannot play ${quoted(word)}: ${played}`);
    return new Position(board, played);
  }

  toString(): string {
    return this.fen;
  }

  toJSON(): string {
    return this.fen;
  }

  /** @internal For `console.log`. */
  [Symbol.for('nodejs.util.inspect.custom')](): string {
    return `Position(${this.fen})`;
  }

  #now(): Board {
    if (this.#lastMove !== NO_MOVE) this.#board = this.#board.after(this.#lastMove);
    this.#lastMove = NO_MOVE;
    return this.#board;
  }
}

/** Or the reason that it cannot be played. */
function moveOn(board: Board, word: string): number | string {
  const gesture = gestureOf(word);
  const move = gesture ? fullMove(board, gesture.from, gesture.to, gesture.promotion) : NO_MOVE;
  // `fullMove` makes a queen where no piece is named.
  if (move !== NO_MOVE && promotionOf(move) === gesture?.promotion) return move;
  if (word === '0000') return board.inCheck ? 'a side in check cannot pass' : NULL_MOVE;
  return readMove(board, word);
}
