// A position that cannot be played is a diagram, until a move is played from it.
import { describe, expect, test } from 'vitest';
import { convertGame } from '../../../core/chess/convert/convert';
import { obstacleToPosition } from '../../../core/chess/convert/obstacles';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { applyEdits } from '../../../core/text/edits';
import { parsePgn, writePgn } from '../../../library/index';
import { whyNotAnalysable } from '../../../core/chess/engine/analysable';
import { analyse } from '../../support/marked';

const KNIGHT = '8/8/8/8/3N4/8/8/8 w - - 0 1';
const pgn = (fen, movetext = '*') => `[SetUp "1"]\n[FEN "${fen}"]\n\n${movetext}\n`;
const moveFile = (fen, moves = '') => `// rules: full\n// fen: ${fen}\n${moves}`;

describe.each([
  [KNIGHT, 'White needs exactly one king'],
  ['8/8/8/8/8/8/8/8 b - - 0 1', 'White needs exactly one king'],
  ['k6k/8/8/8/8/8/8/4K3 w - - 0 1', 'Black needs exactly one king'],
  ['8/8/8/3pP3/8/8/8/8 w - d6 0 1', 'White needs exactly one king'],
  ['4k2P/8/8/8/8/8/8/4K3 w - - 0 1', 'a pawn cannot stand on h8'],
  ['4k3/8/8/8/8/8/8/K3R3 w - - 0 1', 'Black is in check but is not to move'],
])('%s', (fen, reason) => {
  const refusal = `No move can be played from this position, as ${reason}`;

  test.each([
    ['pgn', pgn(fen)],
    ['chess', moveFile(fen)],
  ])('is drawn in a .%s file, takes no move and goes to no engine', (language, text) => {
    const { problems, step, act, analysis, offset } = analyse(language, text, { editing: true });
    expect(problems).toEqual([]);
    expect(step.scene()).toMatchObject({ fen, moves: [], notes: [], white: { lead: 0 } });
    expect(step.caption()).toBe('Diagram');
    expect(analysis.completions(offset)).toEqual([]);
    expect(obstacleToPosition(analysis, { offset })).toBeUndefined();
    expect(act({ kind: 'move', move: 'd4f5' })).toBe(refusal);
    expect(whyNotAnalysable(step)).toMatch(/diagram/);
  });

  test('passes check, and goes from one notation to the other and back', () => {
    expect(pgnLanguage.check(pgn(fen), {})).toEqual({ games: 1, plies: 0, problems: [] });
    expect(convertGame('pgn', pgn(fen), {}, 'chess').text).toBe(moveFile(fen));
    expect(convertGame('chess', moveFile(fen), {}, 'pgn').text).toContain(pgn(fen));
  });

  test('is refused once a move follows it', () => {
    const text = pgn(fen, '1. Kd1 *');
    expect(pgnLanguage.check(text, {}).problems).toMatchObject([
      { severity: 'error', code: 'invalid-fen', message: refusal },
    ]);
    expect(analyse('chess', moveFile(fen, 'e2-e4\n')).messages).toEqual([
      `This is a plain comment, not a directive: no move can be played from this position, as ${reason}`,
    ]);
  });
});

test('a malformed FEN is an error even with no move', () => {
  expect(analyse('pgn', pgn('8/8/8/8/3X4/8/8/8')).problems).toEqual([
    'error invalid-fen: [FEN "8/8/8/8/3X4/8/8/8"]',
  ]);
});

test('the basic rules still play from what only the full rules refuse', () => {
  const { step } = analyse('chess', '// fen: 4k2P/8/8/8/8/8/8/4K3\n');
  expect(step.scene().moves).toContain('e1e2');
});

test('a diagram takes arrows and a comment, and is formatted', () => {
  const drawn = analyse('pgn', pgn(KNIGHT)).act({ kind: 'shape', from: 'd4', to: 'f5', colour: 'G' });
  expect(drawn.replace('‸', '')).toBe(pgn(KNIGHT, '{ [%cal Gd4f5] } *'));
  expect(analyse('pgn', drawn).step.scene().annotations.shapes).toEqual([
    { from: 'd4', to: 'f5', colour: 'G' },
  ]);
  expect(analyse('pgn', drawn).act({ kind: 'comment', text: 'Eight squares' })).toContain('Eight squares');
  const untidy = pgn(KNIGHT, '{Look}     *');
  expect(applyEdits(untidy, pgnLanguage.format(untidy, {}))).toBe(pgn(KNIGHT, '{Look} *'));
});

test('the library reads and writes a diagram, but adds no move to it', () => {
  const [game] = parsePgn(pgn(KNIGHT));
  expect(game).toMatchObject({ fen: KNIGHT, problems: [] });
  expect(writePgn({ fen: KNIGHT }).trim()).toBe(pgn(KNIGHT).trim());
  expect(() => game.add('Nf5')).toThrow(/needs exactly one king/);
  expect(() => writePgn({ fen: KNIGHT, children: [{ san: 'Nf5' }] })).toThrow(/needs exactly one king/);
});
