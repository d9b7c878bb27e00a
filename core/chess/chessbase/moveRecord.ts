// A game's record in the .cbg file: its encoding, its start and its moves.
import { startPosition, whyIllegal } from '../rules/fen';
import { CASTLING, fromOf, isKingside } from '../rules/move';
import type { Position } from '../rules/position';
import { rankOf } from '../rules/square';
import { Damage, orDamage } from './bytes';
import { ENCODINGS, type MoveEncoding } from './encodings';
import { END_OF_LINE, type MoveDecoder } from './moveDecoder';
import type { MoveTree } from './moveTree';
import { CHESS_960_BYTES, SET_UP_BYTES, readSetUp, storedRights } from './setUp';

/** The flags, and the record's size in three bytes. */
export const MOVES_HEAD_BYTES = 4;

const ENCODING_BITS = 0x3f;
const IS_SET_UP = 0x40;
const ALL_RIGHTS = 15;
/** Up to here, and 63 too, an encoding is one that ChessBase has. Most are for other games, such as losing chess. */
const LAST_ENCODING = 19;
const ILLEGAL_POSITIONS_ENCODING = 63;

export interface DecodedMoves {
  readonly start: Position;
  readonly isSetUp: boolean;
  readonly isChess960: boolean;
  /** The record goes on after its moves. */
  readonly hasSpareBytes: boolean;
}

function rightsUsedIn({ moves, count }: MoveTree): number {
  return moves
    .slice(0, count)
    .filter((move) => move & CASTLING)
    .reduce((rights, move) => rights | (1 << ((rankOf(fromOf(move)) ? 2 : 0) + Number(isKingside(move)))), 0);
}

/** Old bases have games that castle with no right to. Those are given the rights that they use. */
function decodeSetUp(
  decoder: MoveDecoder,
  setUp: Uint8Array,
  decode: (start: Position) => number,
): [Position, number] {
  const start = readSetUp(setUp, storedRights(setUp));
  const end = orDamage(() => decode(start));
  if (!(end instanceof Damage)) return [start, end];
  decode(readSetUp(setUp, ALL_RIGHTS));
  const mended = readSetUp(setUp, storedRights(setUp) | rightsUsedIn(decoder.tree));
  return [mended, decode(mended)];
}

/** Only the end of a line, or nothing at all. */
function hasNoMoves(
  bytes: Uint8Array,
  from: number,
  end: number,
  { table, isSimple }: MoveEncoding,
): boolean {
  return from === end || (!isSimple && table[bytes[from]] === END_OF_LINE);
}

/** Fills the decoder's tree. Gives nothing for an encoding that we lack, and throws Damage. */
export function readMoveRecord(
  decoder: MoveDecoder,
  bytes: Uint8Array,
  at: number,
  end: number,
): DecodedMoves | undefined {
  const number = bytes[at] & ENCODING_BITS;
  const encoding = ENCODINGS[number];
  if (number > LAST_ENCODING && number !== ILLEGAL_POSITIONS_ENCODING)
    throw new Damage('its moves are in no encoding that ChessBase has');
  if (!encoding) return undefined;
  const { isChess960 } = encoding;
  const body = at + MOVES_HEAD_BYTES;
  if (!(bytes[at] & IS_SET_UP)) {
    const start = isChess960 ? Object.assign(startPosition().clone(), { chess960: true }) : startPosition();
    const hasSpareBytes = decoder.decode(body, end, encoding, start) < end;
    return { start, isSetUp: isChess960, isChess960, hasSpareBytes };
  }
  const moves = body + SET_UP_BYTES + (isChess960 ? CHESS_960_BYTES : 0);
  if (moves > end) throw new Damage('its set-up position breaks off');
  const [start, movesEnd] = decodeSetUp(decoder, bytes.subarray(body, moves), (position) => {
    const reason = whyIllegal(position);
    if (!reason) return decoder.decode(moves, end, encoding, position);
    if (!hasNoMoves(bytes, moves, end, encoding))
      throw new Damage(`no move can be played from its set-up position, as ${reason}`);
    decoder.decode(end, end, encoding, position);
    return end;
  });
  return { start, isSetUp: true, isChess960, hasSpareBytes: movesEnd < end };
}
