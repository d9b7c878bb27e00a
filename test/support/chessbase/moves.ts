// Writes a game's record of the .cbg file, from the format's description. It shares only the tables with the decoder.
import { ENCODINGS } from '../../../core/chess/chessbase/encodings';
import {
  CASTLING,
  NULL_MOVE,
  fromOf,
  isKingside,
  landingOf,
  promotionOf,
} from '../../../core/chess/rules/move';
import { rookLandingOf, toOf, victimSquareOf } from '../../../core/chess/rules/move';
import { BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from '../../../core/chess/rules/piece';
import { castlingBit } from '../../../core/chess/rules/position';

export const big = (number, length) =>
  Array.from({ length }, (_, at) => Number((BigInt(number) >> BigInt(8 * (length - 1 - at))) & 255n));
export const little = (number, length) => big(number, length).reverse();

const numberOf = (square) => 8 * (square & 7) + (square >> 4);
const SQUARES = Array.from({ length: 64 }, (_, number) => 16 * (number & 7) + (number >> 3));

const FIRST_CODES = {
  [QUEEN]: [11, 143, 171],
  [ROOK]: [39, 53, 199],
  [BISHOP]: [67, 81, 213],
  [KNIGHT]: [95, 103, 227],
};
const KING_STEPS = ['0,1', '1,1', '1,0', '1,-1', '0,-1', '-1,-1', '-1,0', '-1,1'];
const KNIGHT_STEPS = ['2,1', '1,2', '-1,2', '-2,1', '-2,-1', '-1,-2', '1,-2', '2,-1'];
const PAWN_STEPS = ['0,1', '0,2', '1,1', '-1,1'];
const PIECE_BITS = {
  [KING]: '001',
  [QUEEN]: '010',
  [KNIGHT]: '011',
  [BISHOP]: '100',
  [ROOK]: '101',
  [PAWN]: '110',
};
const roomFor = (piece) => ((piece & 7) === PAWN ? 8 : 3);

/** For each kind of piece, the squares of those that have a number. */
function listsAt({ board }) {
  return Array.from({ length: 15 }, (_, piece) =>
    piece === 0 ? [] : SQUARES.filter((square) => board[square] === piece).slice(0, roomFor(piece)),
  );
}

function follow(lists, position, move) {
  const change = (piece, from, to) =>
    (lists[piece] = lists[piece].map((each) => (each === from ? to : each)));
  const [from, to, piece] = [fromOf(move), toOf(move), position.board[fromOf(move)]];
  if (move & CASTLING) change(ROOK | position.turn, to, rookLandingOf(move));
  const victim = position.victimOf(move);
  if ((victim & 7) === PAWN) change(victim, victimSquareOf(move), -1);
  else if (victim) lists[victim] = lists[victim].filter((each) => each !== to);
  change(piece, from, promotionOf(move) ? -1 : landingOf(move));
  const promoted = promotionOf(move) | position.turn;
  if (promotionOf(move)) lists[promoted] = [...lists[promoted], to].slice(0, 3);
}

function squareBits(position, move) {
  if (move === NULL_MOVE) return 0;
  const from = move & CASTLING && position.chess960 ? landingOf(move) : fromOf(move);
  const promotion = Math.max(0, [QUEEN, ROOK, BISHOP, KNIGHT].indexOf(promotionOf(move)));
  return numberOf(from) | (numberOf(landingOf(move)) << 6) | (promotion << 12);
}

/** Nothing for a move that needs its squares written. */
function codeOf(lists, position, move) {
  if (move === NULL_MOVE) return 0;
  if (move & CASTLING) return position.chess960 ? undefined : isKingside(move) ? 9 : 10;
  const [from, to, piece] = [fromOf(move), toOf(move), position.board[fromOf(move)]];
  const [role, number] = [piece & 7, lists[piece].indexOf(from)];
  if (number < 0 || promotionOf(move)) return undefined;
  const [x, y] = [(to & 7) - (from & 7), (to >> 4) - (from >> 4)];
  if (role === KING) return 1 + KING_STEPS.indexOf(`${x},${y}`);
  if (role === PAWN)
    return 111 + 4 * number + PAWN_STEPS.indexOf(position.turn === WHITE ? `${x},${y}` : `${-x},${-y}`);
  if (role === KNIGHT) return FIRST_CODES[role][number] + KNIGHT_STEPS.indexOf(`${x},${y}`);
  const direction = (x === 0 ? 0 : y === 0 ? 1 : (x - y) % 8 === 0 ? 2 : 3) - (role === BISHOP ? 2 : 0);
  return FIRST_CODES[role][number] + 7 * direction + (((x || y) + 8) % 8) - 1;
}

function setUpBytes(start, { rights, rookSquares }) {
  const { board, turn, passedSquare, moveNumber, chess960 } = start;
  const rooks = [WHITE, BLACK].flatMap((colour) =>
    [false, true].map((isShort) =>
      SQUARES.find(
        (square) =>
          board[square] === (ROOK | colour) &&
          start.castlingRooks & castlingBit(square) &&
          square > start.king(colour) === isShort,
      ),
    ),
  );
  const bits = SQUARES.map((square) =>
    board[square] ? `1${board[square] >> 3}${PIECE_BITS[board[square] & 7]}` : '0',
  );
  const placement = bits
    .join('')
    .padEnd(192, '0')
    .match(/.{8}/g)
    .map((byte) => parseInt(byte, 2));
  const stored = rights ?? rooks.reduce((sum, rook, bit) => sum + (rook === undefined ? 0 : 1 << bit), 0);
  const bytes = [
    1,
    (passedSquare < 0 ? 0 : (passedSquare & 7) + 1) | (turn ? 16 : 0),
    stored,
    moveNumber,
    ...placement,
  ];
  if (!chess960) return bytes;
  const named = [
    start.whiteKing,
    start.blackKing,
    rooks[1] ?? 0x07,
    rooks[0] ?? 0x00,
    rooks[3] ?? 0x77,
    rooks[2] ?? 0x70,
  ];
  return [...bytes, ...(rookSquares ?? named.map(numberOf)), 0, 0];
}

export const BRANCH = 254;
export const END = 255;

/** Hides values as an encoding does. `count` is the number of moves before them. */
export function hidden(values, count, mode = 0) {
  const { table } = ENCODINGS[mode] ?? ENCODINGS[0];
  return values.map((value) =>
    mode === 0 ? (table.indexOf(value) + count) & 255 : table.indexOf((value + count) & 255),
  );
}

/** Gives the record, and the tree's nodes in the order that annotations count them. */
export function moveRecord(game) {
  const { root, start, isSetUp, mode = start.chess960 ? 10 : 0, spareBytes = [] } = game;
  const bytes = isSetUp ? setUpBytes(start, game) : [];
  const nodes = [];
  const put = (...values) => bytes.push(...hidden(values, nodes.length, mode));
  const stack = [{ choices: root.children, position: start.clone(), lists: listsAt(start) }];
  if (root.children.length === 0 && mode !== 5) put(END);
  while (root.children.length > 0 && stack.length > 0) {
    const { choices, position, lists } = stack.pop();
    const [node, ...others] = choices;
    if (others.length > 0) stack.push({ choices: others, position: position.clone(), lists: [...lists] });
    const isLast = node.children.length === 0;
    if (mode === 5) {
      put(
        ...big(squareBits(position, node.move) | (others.length > 0 ? 0x8000 : 0) | (isLast ? 0x4000 : 0), 2),
      );
    } else {
      const code = codeOf(lists, position, node.move);
      if (others.length > 0) put(BRANCH);
      put(...(code === undefined ? [235, ...big(squareBits(position, node.move), 2)] : [code]));
    }
    nodes.push(node);
    if (isLast && mode !== 5) put(END);
    if (node.move !== NULL_MOVE) follow(lists, position, node.move);
    position.play(node.move);
    if (!isLast) stack.push({ choices: node.children, position, lists });
  }
  const body = [...(game.moveBytes ?? bytes), ...spareBytes];
  return { nodes, record: Buffer.from([mode | (isSetUp ? 0x40 : 0), ...big(body.length + 4, 3), ...body]) };
}
