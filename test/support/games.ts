// Seeded random games, played by chess.js so that they owe nothing to our rules.
import { Chess } from 'chess.js';
import fc from 'fast-check';

const MOST_POSITIONS_CACHED = 50_000;
const movesByFen = new Map();

/** `chess.moves()`, cached. It is most of the cost of a random game, and seeded tests meet the same positions. */
export function movesIn(chess) {
  const fen = chess.fen();
  if (movesByFen.size === MOST_POSITIONS_CACHED) movesByFen.clear();
  if (!movesByFen.has(fen)) movesByFen.set(fen, chess.moves());
  return movesByFen.get(fen);
}

/** Leans toward the rare moves, which plain chance would hardly reach. */
export function pickMove(chess, choice) {
  const moves = movesIn(chess);
  const rare = moves.filter((san) => /[O=]|^[a-h]x.[36]/.test(san));
  const pool = rare.length > 0 && choice % 3 === 0 ? rare : moves;
  return pool[(choice >> 2) % pool.length];
}

export const choices = (maxLength) => fc.array(fc.noBias(fc.nat(9999)), { maxLength, size: 'max' });

export const randomGame = (maxLength = 80) =>
  choices(maxLength).map((list) => {
    const chess = new Chess();
    for (const choice of list) if (movesIn(chess).length > 0) chess.move(pickMove(chess, choice));
    return chess;
  });

export const asCoordinates = ({ from, to, promotion }) =>
  `${from}-${to}${promotion ? `=${promotion.toUpperCase()}` : ''}`;

const NOTES = [
  '!',
  '?!',
  ' $14',
  ' +-',
  ' {a note}',
  ' { [%cal Ge2e4] [%clk 0:01:00] two\nlines }',
  ' ; to the end\n',
  '\n% escaped\n',
  '\n',
  '\n\n',
];

/** A valid PGN game with variations, comments, signs and loose numbering. */
export const annotatedGame = fc.tuple(choices(40), fc.boolean()).map(([list, hasTags]) => {
  let chess = new Chess();
  const open = [];
  let text = hasTags ? '[Event "A \\"club\\" night"]\n[White "X"]\n\n' : '';
  let before;
  for (const choice of [1, ...list]) {
    if (choice % 7 === 0 && before) {
      open.push([chess, before]);
      [chess, before] = [new Chess(before), undefined];
      text += ' (';
    } else if (choice % 7 === 2 && before && open.length > 0) {
      [chess, before] = open.pop();
      text += ')';
      continue;
    }
    if (movesIn(chess).length === 0) continue;
    if (chess.turn() === 'w' || choice % 4 === 0)
      text += ` ${chess.moveNumber()}${chess.turn() === 'w' ? '.' : '...'}`;
    before = chess.fen();
    text += ` ${chess.move(pickMove(chess, choice)).san}${NOTES[choice % 31] ?? ''}`;
  }
  return `${text}${')'.repeat(open.length)} *\n`;
});

export const PGN_FRAGMENTS = [
  ...[
    '{',
    '}',
    '(',
    ')',
    '[',
    ']',
    '"',
    ';',
    '%',
    '\n',
    '\n\n',
    '\r\n',
    '\r',
    ' ',
    '\t',
    '.',
    '...',
    '*',
    '$',
    '$300',
    '\\',
    ',',
  ],
  ...[
    '1-0',
    '0-1',
    '1/2-1/2',
    '½-½',
    '0-0',
    'O-O',
    '--',
    'e4',
    'Nf3',
    'Cf3',
    'exd5',
    'e8=Q',
    '+',
    '#',
    '!',
    'N',
    'e.p.',
    '1.',
    '2',
    '12...',
  ],
  ...[
    '[Event "x"]',
    '\n[Event "x"]\n',
    '\n\n[Event "y"]\n',
    '\n[Site "?"]',
    '[Result "1-0"]\n',
    '[FEN "8/8/8/8/8/8/k7/4K3 b"]',
    '[Variant "Atomic"]\n',
  ],
  ...[
    '\0',
    '\x1a',
    '\ufeff',
    '\u2028',
    '\ud83d',
    '♘',
    'prose here',
    '[pgn]',
    '[/pgn]',
    '\u200b',
    '(=)',
    '↑',
    '+/-',
    '{a {b}',
    'Pf3',
    '1/2-0',
    '[White Elo "1"]',
    '\n1. d4 d5 *\n',
  ],
];

export const splices = (fragments, maxLength = 4) =>
  fc.array(
    fc.tuple(
      fc.noBias(fc.nat(99_999)),
      fc.constantFrom(0, 0, 1, 2, 9, 60),
      fc.constantFrom('', ...fragments),
    ),
    { maxLength },
  );

export function spliced(text, list) {
  return list.reduce((each, [place, length, fragment]) => {
    const at = place % (each.length + 1);
    return each.slice(0, at) + fragment + each.slice(at + length);
  }, text);
}

/** A few games, with damage. */
export const damagedPgn = fc
  .tuple(fc.array(annotatedGame, { minLength: 1, maxLength: 3 }), splices(PGN_FRAGMENTS))
  .map(([games, damage]) => spliced(games.join('\n'), damage));
