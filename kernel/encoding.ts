// A move as core/chess/rules/move.ts has it: two 0x88 squares, and above them a promotion's role or a kind.

export const CASTLING = 8;
export const EN_PASSANT = 16;

const RANK_BITS = 56 | (56 << 7);

export function moveOf(from: i32, to: i32, kind: i32): i32 {
  const squares = from | (to << 7);
  return (squares + (squares & RANK_BITS)) | (kind << 14);
}

export function squareWithNumber(number: i32): i32 {
  return number + (number & 56);
}

export function numberOf(square: i32): i32 {
  return (square + (square & 7)) >> 1;
}

export function fromOf(move: i32): i32 {
  return numberOf(move & 127);
}

export function toOf(move: i32): i32 {
  return numberOf((move >> 7) & 127);
}

export function kindOf(move: i32): i32 {
  return move >> 14;
}
