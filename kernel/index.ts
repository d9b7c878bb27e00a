// The kernel: reads PGN in the standard form and the plainest games of a base, and gives up on anything else. It is AssemblyScript, built by
// scripts/kernel.mjs, and core/chess/pgn/read/kernel.ts is its only caller.
import { BOARD } from '../core/chess/pgn/read/tape';
import { readRecord } from './chessbase';
import { fillGeometry } from './geometry';
import { POSITION, POSITION_BYTES } from './memory';
import { readMovetext } from './movetext';
import { arrange, copyPosition } from './position';
import { fillNotation } from './san';

export { forgetTags, isFullOfTags, readTags } from './tags';
export { countLineBreaks, takeText } from './text';

const START = POSITION - POSITION_BYTES;

fillGeometry();
fillNotation();

/** Sets the position from which games start, with the pieces at BOARD. It must be a legal one. */
export function setUp(turn: i32, castlingRooks: i32, passed: i32, quietMoves: i32, moveNumber: i32): void {
  arrange(BOARD, turn, castlingRooks, passed, quietMoves, moveNumber);
  copyPosition(POSITION, START);
}

export function readMoves(from: i32): i32 {
  copyPosition(START, POSITION);
  return readMovetext(from);
}

export function readBaseMoves(length: i32): i32 {
  copyPosition(START, POSITION);
  return readRecord(length);
}
