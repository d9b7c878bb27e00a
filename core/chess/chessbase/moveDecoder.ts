// Turns a game's bytes into a tree of legal moves.
import { legalCastling } from '../rules/castling';
import { startPosition } from '../rules/fen';
import { fullMove, isPromotionSquare } from '../rules/fullRules';
import { countPieces } from '../rules/material';
import { NO_MOVE, NULL_MOVE, type Move } from '../rules/move';
import { EMPTY, PAWN, PROMOTION_ROLES, homeRank, roleOf } from '../rules/piece';
import { Position } from '../rules/position';
import { writeMoveNumber } from '../rules/san';
import { NO_SQUARE, squareAt } from '../rules/square';
import { Damage, squareNumbered } from './bytes';
import { ENCODINGS, type MoveEncoding } from './encodings';
import { MoveTree, START } from './moveTree';
import { PieceNumbers, targetOf } from './pieceNumbers';
import { decodePlainGame } from './plainGames';

// The one-byte codes that are no step of a piece.
const PASS = 0;
const SHORT_CASTLING = 9;
const LONG_CASTLING = 10;
const SQUARES_FOLLOW = 235;
const PADDING = 236;
const BRANCH = 254;
export const END_OF_LINE = 255;

// In the simple encoding, these are bits of a move.
const BRANCH_BIT = 0x8000;
const END_OF_LINE_BIT = 0x4000;
const SQUARE_BITS = 0xfff;

/** Positions whose alternatives are still to come. The Mega Database has up to 74 at once. */
const MOST_BRANCHES = 5000;

const USUAL_NUMBERS = PieceNumbers.at(startPosition());

interface Branch {
  parent: number;
  depth: number;
  readonly position: Position;
  readonly numbers: PieceNumbers;
}

/** Reused from game to game, and so is its tree. */
export class MoveDecoder {
  readonly tree: MoveTree = new MoveTree();
  private readonly position = new Position();
  private readonly numbers = new PieceNumbers();
  private readonly branches: Branch[] = [];
  private branchCount = 0;
  /** The move that led to `position`. */
  private parent = START;
  /** How many variations `parent` is in. */
  private depth = 0;
  private at = 0;
  private end = 0;

  constructor(private readonly bytes: Uint8Array) {}

  /** Fills the tree, and returns the offset at which the moves end. Throws Damage. */
  decode(from: number, end: number, encoding: MoveEncoding, start: Position): number {
    this.at = from;
    this.end = end;
    this.branchCount = this.depth = 0;
    this.parent = START;
    this.tree.clear();
    const mayBePlain = encoding === ENCODINGS[0] && start === startPosition();
    const plainEnd = mayBePlain ? decodePlainGame(this.bytes, from, end, this.tree) : undefined;
    if (plainEnd !== undefined) return plainEnd;
    this.position.copyFrom(start);
    this.numbers.copyFrom(start === startPosition() ? USUAL_NUMBERS : PieceNumbers.at(start));
    if (from === end) this.endLine();
    else if (encoding.isSimple) this.decodeSimple(encoding);
    else this.decodeCompact(encoding);
    return this.at;
  }

  private decodeCompact(encoding: MoveEncoding): void {
    for (;;) {
      const code = this.nextByte(encoding);
      if (code < SQUARES_FOLLOW) this.play(this.moveOfCode(code));
      else if (code === SQUARES_FOLLOW) this.play(this.moveOfSquares(this.nextTwoBytes(encoding)));
      else if (code === BRANCH) this.branch();
      else if (code !== END_OF_LINE && code !== PADDING) throw this.illegalMove();
      else if (code === END_OF_LINE && !this.endLine()) return;
    }
  }

  private decodeSimple(encoding: MoveEncoding): void {
    for (;;) {
      const bits = this.nextTwoBytes(encoding);
      if (bits & BRANCH_BIT) this.branch();
      this.play(bits & SQUARE_BITS ? this.moveOfSquares(bits) : this.moveOfCode(PASS));
      if (bits & END_OF_LINE_BIT && !this.endLine()) return;
    }
  }

  private nextByte({ table, countsFirst }: MoveEncoding): number {
    if (this.at === this.end) throw new Damage('its moves break off');
    const byte = this.bytes[this.at++];
    const { count } = this.tree;
    return countsFirst ? table[(byte - count) & 255] : (table[byte] - count) & 255;
  }

  private nextTwoBytes(encoding: MoveEncoding): number {
    return (this.nextByte(encoding) << 8) | this.nextByte(encoding);
  }

  private moveOfCode(code: number): Move {
    const { position } = this;
    const from = this.numbers.originOf(code, position.turn);
    if (from !== NO_SQUARE) return fullMove(position, from, targetOf(code, position.turn, from), EMPTY);
    if (code === SHORT_CASTLING || code === LONG_CASTLING)
      return legalCastling(position, code === SHORT_CASTLING);
    return code === PASS && !position.inCheck ? NULL_MOVE : NO_MOVE;
  }

  private moveOfSquares(bits: number): Move {
    const { position } = this;
    const from = squareNumbered(bits);
    const to = squareNumbered(bits >> 6);
    if (from === to) {
      // Castling in Chess960 names the king's landing square twice.
      const isShort = to === squareAt(6, homeRank(position.turn));
      return isShort || to === squareAt(2, homeRank(position.turn))
        ? legalCastling(position, isShort)
        : NO_MOVE;
    }
    const promotes = roleOf(position.board[from]) === PAWN && isPromotionSquare(position, to);
    return fullMove(position, from, to, promotes ? PROMOTION_ROLES[(bits >> 12) & 3] : EMPTY);
  }

  private play(move: Move): void {
    const { position, tree } = this;
    if (move === NO_MOVE) throw this.illegalMove();
    if (move !== NULL_MOVE) this.numbers.follow(position, move);
    position.play(move);
    const number = tree.add(move);
    // A position's first move comes straight after the move that led to it, so any other is an alternative to that.
    if (number !== this.parent + 1) tree.startVariation(this.parent + 1, ++this.depth);
    this.parent = number;
    if (position.halfmoveClock > tree.longestQuietRun) tree.longestQuietRun = position.halfmoveClock;
  }

  private illegalMove(): Damage {
    const line = this.parent === this.tree.plies - 1 ? '' : ' in a variation';
    return new Damage(`move ${writeMoveNumber(this.position)}${line} is not legal`);
  }

  private branch(): void {
    if (this.branchCount === MOST_BRANCHES) throw new Damage(`a line branches over ${MOST_BRANCHES} times`);
    const branch = (this.branches[this.branchCount++] ??= {
      parent: START,
      depth: 0,
      position: new Position(),
      numbers: new PieceNumbers(),
    });
    branch.parent = this.parent;
    branch.depth = this.depth;
    branch.position.copyFrom(this.position);
    branch.numbers.copyFrom(this.numbers);
  }

  /** Goes back to the last branch. False if there is none, and so the game is over. */
  private endLine(): boolean {
    if (this.parent === this.tree.plies - 1) this.tree.piecesLeft = countPieces(this.position);
    if (this.branchCount === 0) return false;
    const { parent, depth, position, numbers } = this.branches[--this.branchCount];
    this.parent = parent;
    this.depth = depth;
    this.position.copyFrom(position);
    this.numbers.copyFrom(numbers);
    return true;
  }
}
