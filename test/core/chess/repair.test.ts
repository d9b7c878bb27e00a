import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isRepair } from '../../../core/chess/repair/fixes';
import { applyEdits } from '../../../core/text/edits';
import { damagedPgn, randomGame } from '../../support/games';
import { analyse } from '../../support/marked';

const errorIn = (language, text) =>
  analyse(language, text).analysis.problems.find(({ severity }) => severity === 'error');

function fixesOf(language, text) {
  const fixes = errorIn(language, text)?.fixes?.() ?? [];
  return fixes.map((fix) => ({ ...fix, fixed: applyEdits(text, fix.edits) }));
}

const OPERA = '1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 *';

describe('in PGN', () => {
  test.each([
    ['Bg4', 'Bf5', 'invalid-move', 'Change 3... Bf5 to Bg4: the other 8 moves then play'],
    ['Nf3', 'Nf4', 'invalid-move', 'Change 2. Nf4 to Nf3: the other 11 moves then play'],
    ['Qxf3', 'Kxf3', 'invalid-move', 'Change 5. Kxf3 to Qxf3: the other 5 moves then play'],
    [' Bg4', '', 'missing-move', 'Insert 3... Bg4: the other 8 moves then play'],
    ['Bg4', '??', 'missing-move', 'Insert 3... Bg4: the other 8 moves then play'],
    ['Bg4', '???', 'missing-move', 'Insert 3... Bg4: the other 8 moves then play'],
    ['4. dxe5', '4. ?', 'missing-move', 'Insert 4. dxe5: the other 7 moves then play'],
    ['Nf3', 'N?3', 'illegible-move', 'Change 2. N?3 to Nf3: the other 11 moves then play'],
    ['4. dxe5', '4. ?xe5', 'illegible-move', 'Change 4. ?xe5 to dxe5: the other 7 moves then play'],
    ['4. dxe5', '4. dxe?', 'illegible-move', 'Change 4. dxe? to dxe5'],
    ['4. dxe5', '4. dx?', 'illegible-move', 'Change 4. dx? to dxe5'],
    ['Nf3', 'N?', 'illegible-move', 'Change 2. N? to Nf3'],
    ['Qxf3', 'Qx?', 'illegible-move', 'Change 5. Qx? to Qxf3'],
    ['Bg4', 'Bc8-?', 'illegible-move', 'Change 3... Bc8-? to Bg4'],
    ['Bg4', 'Bg9', 'not-a-move', 'Change 3... Bg9 to Bg4: the other 8 moves then play'],
    ['dxe5 Bxf3 5. Qxf3', 'Qxf3 Bxf3 5. dxe5', 'invalid-move', 'Swap 4. Qxf3 and 5. dxe5'],
    ['3. d4 Bg4', '3. d4 Bg4 3. d4 Bg4', 'invalid-move', 'Remove the repeat of 3. d4 and 3... Bg4'],
    ['3. d4', '3. d4 d4', 'invalid-move', 'Remove the repeat of 3. d4'],
  ])('%j written as %j', (played, written, code, title) => {
    const text = OPERA.replace(played, written);
    expect(errorIn('pgn', text).code).toBe(code);
    expect(fixesOf('pgn', text)[0]).toMatchObject({
      title: expect.stringContaining(title),
      fixed: OPERA,
      isInDoubt: false,
    });
  });

  test('a missing move is reported at its gap, and only if the moves do not play', () => {
    expect(analyse('pgn', '1. e4 e5 2. Nf3 d6 3. d4 4. dxe5 Bxf3 *').problems).toEqual([
      'error missing-move: 4. dxe5',
    ]);
    expect(errorIn('pgn', '1. e4 e5 2. Nf3 Nc6 4. Bb5 a6 *')).toBeUndefined();
  });

  test('a sign after a whole move is no sign of an illegible one', () => {
    expect(errorIn('pgn', '1. e4? d5?? 2. ed? Qxd5 ? 3. Nc3?! *')).toBeUndefined();
    expect(errorIn('pgn', '1. e4 d5 2. exd?! Nf6 3. Nf3 e6 4. Be2 Be7 5. O-O? *')).toBeUndefined();
  });

  test.each([
    ['O-? Kd7 2. Rfe1', 'O-O Kd7 2. Rfe1'],
    ['0-? Kf7 2. Rde1', 'O-O-O Kf7 2. Rde1'],
    ['O-O-? Kf7', 'O-O-O Kf7'],
  ])('castling that is read in part: %s', (written, played) => {
    const game = (moves) => `[FEN "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"]\n\n1. ${moves} *`;
    expect(fixesOf('pgn', game(written))[0].fixed).toBe(game(played));
  });

  test.each([
    ['1. a3 b5 2. b4 3. Nf3 Nf6', "White's or Black's move 2 is missing: only b4 is written"],
    ['1. a3 b5 2. b4 3. axb4 e5', "White's move 2 is missing before b4"],
    ['1. a3 b5 2. b4 3. bxa5 e5', "Black's move 2 is missing before bxa5"],
  ])('the later moves tell whose move a row lacks: %s', (moves, message) =>
    expect(errorIn('pgn', `${moves} *`).message).toBe(message),
  );

  test.each([
    ['Bg4', 'Bf5', 'Bg4 {Repaired: was Bf5}'],
    ['Bg4', '', 'Bg4 {Repaired: was missing}'],
    ['Bg4', 'Bg4 Bg4', 'Bg4 {Repaired: Bg4 was written twice}'],
    ['Qb3 Qe7', 'Qe7 Qb3', 'Qb3 {Repaired: was Qe7} Qe7 {Repaired: was Qb3}'],
  ])('a repair of %j from %j can leave what was there in a comment', (played, written, noted) => {
    const text = OPERA.replace(played, written).replace('  ', ' ');
    expect(applyEdits(text, fixesOf('pgn', text)[0].notedEdits())).toBe(OPERA.replace(played, noted));
  });

  test('a repair is not sure while one that is nearly as likely plays as far', () => {
    const text = '[FEN "4k3/8/8/8/8/8/1K6/R6R w - - 0 1"]\n\n1. Rd1 Kf7 2. Kb3 Kf6 3. Rh6+ Kf5 *';
    const [{ title, isInDoubt }] = fixesOf('pgn', text);
    expect([title, isInDoubt]).toEqual([expect.stringContaining('Change 1. Rd1'), true]);
  });

  test('the wrong one of two rooks is blamed where it stands', () => {
    const text = '[FEN "4k3/8/8/8/8/8/1K6/R6R w - - 0 1"]\n\n1. Rad1 Kf7 2. Ra7+ Kf6 3. Rd6+ Kf5 *';
    const [{ title, blame }] = fixesOf('pgn', text);
    expect(title).toContain('Change 1. Rad1 to Rhd1: the other 5 moves then play');
    expect(text.slice(blame.start, blame.end)).toBe('Rad1');
  });

  test('repairs that fit equally say so, and none is sure', () => {
    const fixes = fixesOf('pgn', '1. e4 e5 2. Nf3 3. Nxe5 *');
    expect(fixes).toHaveLength(3);
    for (const { title, isInDoubt } of fixes)
      expect([/fit equally/.test(title), isInDoubt]).toEqual([true, true]);
  });

  test('a change that no later move bears out is not sure', () => {
    expect(fixesOf('pgn', '1. e4 e5 2. Ke3')[0]).toMatchObject({ fixed: '1. e4 e5 2. Ke2', isInDoubt: true });
  });

  test('the layout, the notes and the language of a sheet stay', () => {
    const sheet = (move) =>
      `1.e4 e5\r\n2.Sf3 d6\r\n3.d4 {gut}${move}\r\n4.dxe5! (4.Sc3) Lxf3\r\n5.Dxf3 dxe5 *`;
    expect(fixesOf('pgn', sheet(''))[0].fixed).toBe(sheet(' Lg4'));
  });

  test('an illegal move that stood makes a second part, with the same tags', () => {
    const text = '[White "A"]\n[Result "0-1"]\n\n1. e4 e5 2. Nf3 Nc6 3. Ng6 d6 4. Nxh8 Be6 0-1\n';
    const { fixed } = fixesOf('pgn', text).find(({ title }) => title.includes('second part'));
    expect(fixed).toBe(
      '[White "A"]\n[Result "*"]\n\n1. e4 e5 2. Nf3 Nc6 {3. Ng6 was illegal, and stood. The game goes on in a second part} *\n\n' +
        '[White "A"]\n[Result "0-1"]\n[SetUp "1"]\n[FEN "r1bqkbnr/pppp1ppp/2n3N1/4p3/4P3/8/PPPP1PPP/RNBQKB1R b KQkq - 3 3"]\n\n' +
        '3... d6 4. Nxh8 Be6 0-1\n',
    );
    expect(errorIn('pgn', fixed)).toBeUndefined();
  });

  test('a slip is found in a game of thousands of moves', () => {
    const text = `${'Nf3 Nf6 Ng1 Ng8 '.repeat(1500)}e4 e5 Bc5 Nc6 Bxf7+ Kxf7 *`;
    expect(fixesOf('pgn', text)[0].fixed).toBe(text.replace('Bc5', 'Bc4'));
  });
});

describe('in a move file', () => {
  const MOVES = 'e2-e4\ne7-e5\ng1-f3\nd7-d6\nd2-d4\nc8-g4\nd4-e5\ng4-f3\nd1-f3\nd6-e5\n';

  test.each([
    ['// rules: full\n', 'c8-f5\n'],
    ['// rules: full\n', ''],
    ['// rules: full\n', '??\n'],
    ['// rules: full\n', 'c8-g?\n'],
    ['// rules: full\n', 'c8-g4\nc8-g4\n'],
    ['', 'c8-f5\n'],
    ['', ''],
  ])('after %j, c8-g4 written as %j', (header, written) => {
    expect(fixesOf('chess', header + MOVES.replace('c8-g4\n', written))[0].fixed).toBe(header + MOVES);
  });

  test.each([
    ['c8-?\n', 'was c8-?'],
    ['', 'was missing'],
    ['c8-g4\nc8-g4\n', 'c8-g4 was written twice'],
  ])('%j is left in a comment', (written, note) => {
    const file = (moves) => `// rules: full\n${MOVES.replace('c8-g4\n', moves)}`;
    const [fix] = fixesOf('chess', file(written));
    expect(applyEdits(file(written), fix.notedEdits())).toBe(file(`c8-g4\n// Repaired: ${note}\n`));
  });
});

describe('properties', () => {
  const slipped = fc.tuple(randomGame(40), fc.nat(), fc.nat(3)).map(([game, place, kind]) => {
    const words = game.history().map((san, ply) => `${ply % 2 ? '' : `${ply / 2 + 1}. `}${san} {c${ply}}`);
    const at = place % Math.max(1, words.length);
    const word = words[at] ?? '';
    const written = [
      word.replace(/(?<=[a-h])\d/, '5'),
      word.replace(/[a-h](?=\d)/, '?'),
      '',
      `${word} ${word}`,
    ];
    return `${words.toSpliced(at, 1, written[kind]).join(' ')} *`;
  });
  const comments = (text) => text.match(/\{c\d+\}/g);

  test('a repair loses no comment, and makes the game play if it says so', () => {
    let repaired = 0;
    fc.assert(
      fc.property(slipped, (text) => {
        for (const { fixed, repair, notedEdits } of fixesOf('pgn', text).filter(isRepair)) {
          repaired++;
          expect(applyEdits(text, notedEdits()).replace(/ \{Repaired.*?\}/g, '')).toBe(fixed);
          expect(comments(fixed)).toEqual(comments(text));
          expect(errorIn('pgn', fixed) === undefined || !repair.complete).toBe(true);
        }
      }),
    );
    expect(repaired).toBeGreaterThan(0);
  });

  test('in any text, the edits of a fix are in order and do not overlap', () => {
    fc.assert(
      fc.property(damagedPgn, (text) => {
        for (const { edits } of analyse('pgn', text).analysis.problems.flatMap(
          (each) => each.fixes?.() ?? [],
        )) {
          const offsets = edits.flatMap(({ start, end }) => [start, end]);
          expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
        }
      }),
    );
  });
});

test('a repair is not sure when a later slip may have stopped its rival', () => {
  const text = `1. d4 Nf6 2. Nf3 d5 3. g3 Bg4 4. Bf5 5. Bg2 e6 6. O-O Be7 7. e4 c6 8. Nc3 Nbd7 9. Re1 O-O
    10. Bf4 h6 11. Qb3 Nxe5 12. dxe5 Nd7 13. e4 Nc5 14. Qc2 dxe4 *`;
  expect(
    fixesOf('pgn', text)
      .filter(isRepair)
      .map(({ repair }) => repair.sure),
  ).toEqual([false, false, false]);
});

test('what can be read of a move is not contradicted while a move fits it', () => {
  const repairs = fixesOf('pgn', OPERA.replace('Bc4', 'B?4')).filter(isRepair);
  expect(repairs.map(({ repair }) => repair.san)).toEqual(['Bc4', 'Bf4']);
});

test('an earlier move is not blamed for an invalid last move', () => {
  const fixes = fixesOf('pgn', '1. e4 e5 2. Nf3 d6 3. d4 Bf5 4. dxe5 Bxf3').filter(isRepair);
  expect(fixes[0].title).toContain('3... Bf5 to Bg4');
  expect(fixes.filter(({ blame }) => blame)).toEqual([]);
});
