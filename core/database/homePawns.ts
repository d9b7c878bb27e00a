// A quick filter for position searches. Pawns never return to their home squares, so a game can reach a position with
// five pawns gone from home only if those five were the first to leave. A one-byte hash for each count rules out most
// games without reading their moves.
import { BLACK, PAWN, WHITE } from '../chess/rules/piece';
import type { Position } from '../chess/rules/position';
import { squareAt } from '../chess/rules/square';
import type { MoveCode } from './moveCodes';

const HOME_PAWNS = 16;

/** By square number, the bit of the pawn that starts there. */
const HOME_PAWN_BITS = Uint16Array.from({ length: 64 }, (_, number) => {
  const file = number & 7;
  const rank = number >> 3;
  return rank === 1 ? 1 << file : rank === 6 ? 256 << file : 0;
});

/** A hash of a set of pawns. Never 0, which is for a game that ends before so many have gone. */
export function pawnOrderOf(gone: number): number {
  return 1 + ((Math.imul(gone, 0x9e3779b1) >>> 12) % 255);
}

export function pawnsGoneIn({ board }: Position): { readonly bits: number; readonly count: number } {
  let bits = 0;
  let count = 0;
  for (let pawn = 0; pawn < HOME_PAWNS; pawn++) {
    const isHome =
      pawn < 8
        ? board[squareAt(pawn, 1)] === (PAWN | WHITE)
        : board[squareAt(pawn - 8, 6)] === (PAWN | BLACK);
    if (!isHome) {
      bits |= 1 << pawn;
      count++;
    }
  }
  return { bits, count };
}

/** Makes a table's pawn orders from its main lines. */
export class PawnOrderBuilder {
  /** HOME_PAWNS bytes for each game. */
  private orders = new Uint8Array(1024 * HOME_PAWNS);
  private games = 0;
  private at = 0;
  private gone = 0;

  startGame(): void {
    this.at = this.games * HOME_PAWNS;
    this.gone = 0;
    if (this.at === this.orders.length) {
      const old = this.orders;
      (this.orders = new Uint8Array(2 * old.length)).set(old);
    }
  }

  /** A home pawn is gone once any move starts or ends on its square. */
  add(code: MoveCode): void {
    const left = HOME_PAWN_BITS[code & 63] & ~this.gone;
    if (left !== 0) this.orders[this.at++] = pawnOrderOf((this.gone |= left));
    const taken = HOME_PAWN_BITS[(code >> 6) & 63] & ~this.gone;
    if (taken !== 0) this.orders[this.at++] = pawnOrderOf((this.gone |= taken));
  }

  endGame(): void {
    for (const end = ++this.games * HOME_PAWNS; this.at < end;) this.orders[this.at++] = 0;
  }

  /** Transposes the bytes to be grouped by count, since a search reads one count for every game. */
  column(): Uint8Array {
    const { games, orders } = this;
    const column = new Uint8Array(games * HOME_PAWNS);
    for (let game = 0, at = 0; game < games; game++)
      for (let gone = 0; gone < HOME_PAWNS; gone++) column[gone * games + game] = orders[at++];
    return column;
  }
}
