// A board that keeps a hash of where its pieces stand. It plays only moves that are known to be valid.
import {
  CASTLING,
  EN_PASSANT,
  fromOf,
  landingOf,
  rookLandingOf,
  toOf,
  victimSquareOf,
} from '../../chess/rules/move';
import { EMPTY, colourOf, type Piece } from '../../chess/rules/piece';
import type { Position } from '../../chess/rules/position';
import { SQUARES } from '../../chess/rules/square';
import { mixed } from '../../text/hashes';
import { FIRST_PROMOTION_CODE, FIRST_RARE_CODE, moveWithCode, numberOf, type MoveCode } from '../moveCodes';

/** By piece and square. An empty square counts for nothing. */
const HASHES = Int32Array.from({ length: 16 * 64 }, (_, at) =>
  at < 64 ? 0 : mixed(mixed(mixed(1, at), at), at),
);

export class HashedBoard {
  hash: number = 0;
  private readonly pieces = new Uint8Array(64);

  /** The side to move and the rights are left out, so that a FEN which lacks them has the same hash. */
  setUp({ board }: Position): this {
    for (let number = 0; number < 64; number++) this.put(number, board[SQUARES[number]]);
    return this;
  }

  copyFrom(other: HashedBoard): this {
    this.pieces.set(other.pieces);
    this.hash = other.hash;
    return this;
  }

  /** Plays some of the moves, and puts the hash after each into `hashes`, from `place` on. */
  play(moves: Uint16Array, first: number, end: number, hashes: Int32Array, place: number): void {
    const { pieces } = this;
    let { hash } = this;
    for (let at = first; at < end; at++) {
      const code = moves[at];
      if (code < FIRST_PROMOTION_CODE) {
        const from = code & 63;
        const to = code >> 6;
        const piece = pieces[from];
        hash ^= HASHES[(piece << 6) | from] ^ HASHES[(piece << 6) | to] ^ HASHES[(pieces[to] << 6) | to];
        pieces[from] = EMPTY;
        pieces[to] = piece;
      } else {
        this.hash = hash;
        this.playRare(code);
        hash = this.hash;
      }
      hashes[place + at - first] = hash;
    }
    this.hash = hash;
  }

  private playRare(code: MoveCode): void {
    const move = moveWithCode(code);
    if (code >= FIRST_RARE_CODE && !(move & (CASTLING | EN_PASSANT))) return;
    const piece = this.pieces[numberOf(fromOf(move))];
    const rook = this.pieces[numberOf(toOf(move))];
    this.put(numberOf(fromOf(move)), EMPTY);
    this.put(numberOf(victimSquareOf(move)), EMPTY);
    const role = code < FIRST_RARE_CODE ? Math.floor(code / FIRST_PROMOTION_CODE) : EMPTY;
    this.put(numberOf(landingOf(move)), role === EMPTY ? piece : role | colourOf(piece));
    if (move & CASTLING) this.put(numberOf(rookLandingOf(move)), rook);
  }

  private put(number: number, piece: Piece): void {
    this.hash ^= HASHES[(this.pieces[number] << 6) | number] ^ HASHES[(piece << 6) | number];
    this.pieces[number] = piece;
  }
}
