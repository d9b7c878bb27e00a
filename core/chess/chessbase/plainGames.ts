// Has the kernel decode a game in the usual encoding, from the usual start.
import { memo } from '../../work/memo';
import { kernelFor, type Kernel } from '../pgn/read/kernel';
import * as tape from '../pgn/read/tape';
import { startPosition } from '../rules/fen';
import { ENCODINGS } from './encodings';
import type { MoveTree } from './moveTree';
import { PieceNumbers, SLOT_OF_CODE, STEP_OF_CODE } from './pieceNumbers';

/** A move takes about as long as so many characters of PGN. */
const CHARACTERS_PER_BYTE = 2;

const loadTables = memo(({ bytes }: Kernel) => {
  const { squares, slots } = PieceNumbers.at(startPosition());
  bytes.set(ENCODINGS[0]?.table ?? [], tape.CODE_TABLE);
  bytes.set(SLOT_OF_CODE, tape.SLOT_TABLE);
  bytes.set(STEP_OF_CODE, tape.STEP_TABLE);
  bytes.set([...squares, ...slots], tape.USUAL_NUMBERS);
});

/** Fills the empty tree, and returns the offset at which the moves end. Nothing if the game is not a plain one. */
export function decodePlainGame(
  bytes: Uint8Array,
  from: number,
  end: number,
  tree: MoveTree,
): number | undefined {
  const kernel = end - from <= tape.LONGEST_RECORD && kernelFor(CHARACTERS_PER_BYTE * (end - from));
  if (!kernel) return undefined;
  const { summary, moves } = kernel;
  loadTables(kernel);
  kernel.setUp(startPosition());
  for (let at = from; at < end; at++) kernel.bytes[tape.RECORD + at - from] = bytes[at];
  const length = kernel.calls.readBaseMoves(end - from);
  if (length === tape.GAVE_UP) return undefined;
  for (let ply = 0; ply < summary[tape.PLIES]; ply++) tree.add(moves[ply]);
  tree.longestQuietRun = summary[tape.LONGEST_QUIET_RUN];
  tree.piecesLeft = summary[tape.PIECES_LEFT];
  tree.mayBeDecided = summary[tape.ENDING] !== 0;
  return from + length;
}
