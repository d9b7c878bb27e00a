// The position that a game starts from, if it is not the usual one.
import { readFen, writeFen } from '../rules/fen';
import { BISHOP, BLACK, EMPTY, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE, homeRank } from '../rules/piece';
import { Position } from '../rules/position';
import { fileName, fileOf, rankOf } from '../rules/square';
import { Damage, squareNumbered } from './bytes';

export const SET_UP_BYTES = 28;
/** They name the kings' squares, the rooks', and the start position's number. */
export const CHESS_960_BYTES = 8;

const BOARD_OFFSET = 4;
const BLACK_TO_MOVE = 0x10;
const ROLES = [EMPTY, KING, QUEEN, KNIGHT, BISHOP, ROOK, PAWN, EMPTY];

/** In the order of their bits. `rook` is where a Chess960 set-up names the rook's square. */
const CASTLINGS = [
  { colour: WHITE, letter: 'q', rook: 31 },
  { colour: WHITE, letter: 'k', rook: 30 },
  { colour: BLACK, letter: 'q', rook: 33 },
  { colour: BLACK, letter: 'k', rook: 32 },
] as const;

export function storedRights(setUp: Uint8Array): number {
  return setUp[2] & 15;
}

/** An empty square is one bit, and a piece five. */
function placementOf(setUp: Uint8Array): string {
  const position = new Position();
  let at = 8 * BOARD_OFFSET;
  const bit = (): number => {
    if (at === 8 * SET_UP_BYTES) throw new Damage('its set-up position has too many pieces');
    return (setUp[at >> 3] >> (7 - (at++ & 7))) & 1;
  };
  for (let number = 0; number < 64; number++) {
    if (!bit()) continue;
    const colour = bit() ? BLACK : WHITE;
    const role = ROLES[4 * bit() + 2 * bit() + bit()];
    if (role === EMPTY) throw new Damage('its set-up position has a piece of no known kind');
    position.put(squareNumbered(number), role | colour);
  }
  return writeFen(position).split(' ')[0];
}

function castlingField(setUp: Uint8Array, rights: number): string {
  const letters = CASTLINGS.filter((_, bit) => rights & (1 << bit)).map(({ colour, letter, rook }) => {
    // Some records name no valid square. The right is then the outermost rook's.
    const isNamed = setUp[rook] < 64 && rankOf(squareNumbered(setUp[rook])) === homeRank(colour);
    const isSound = isNamed && setUp[30] > setUp[31] && setUp[32] > setUp[33];
    const name = isSound ? fileName(fileOf(squareNumbered(setUp[rook]))) : letter;
    return colour === WHITE ? name.toUpperCase() : name;
  });
  return letters.join('') || '-';
}

function positionOf(fen: string, chess960: boolean | undefined): Position {
  const position = readFen(fen, { chess960, diagram: true });
  if (typeof position === 'string') throw new Damage(`its set-up position does not read, as ${position}`);
  return position;
}

/** Exactly as a reader of PGN gets it from its FEN. It may be one that no move can be played from. */
export function readSetUp(setUp: Uint8Array, rights: number): Position {
  const isChess960 = setUp.length > SET_UP_BYTES;
  const isBlack = (setUp[1] & BLACK_TO_MOVE) !== 0;
  const file = setUp[1] & 15;
  const passed = file >= 1 && file <= 8 ? fileName(file - 1) + (isBlack ? '3' : '6') : '-';
  const fields = [placementOf(setUp), isBlack ? 'b' : 'w', castlingField(setUp, rights), passed, 0, setUp[3]];
  return positionOf(writeFen(positionOf(fields.join(' '), isChess960)), isChess960 || undefined);
}
