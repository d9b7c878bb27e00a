import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cursorOnListed, graphsAt, moveListAt } from '../../../core/chess/reading/reader';
import { annotatedGame, damagedPgn } from '../../support/games';
import { analyse } from '../../support/marked';
import { allSteps } from '../../support/tree';
import { NO_FOLDS, linesOf, listOf, movesOf } from './listing';

const lines = (...given) => linesOf(listOf(...given));
const keyOf = (text, san) => movesOf(listOf(text)).find((move) => move.san === san).key;

describe('how a game is set', () => {
  test('variations are indented by depth, and short inner ones run on', () => {
    const text =
      '1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) (2. d4 cxd4 (2... e6)) 2... d6) 2. Nf3 {Best.} Nc6 1/2-1/2';
    expect(lines(text)).toEqual([
      '1. e4 e5',
      '>1... c5 2. Nf3 ( 2. c3 d5 )',
      '>>2. d4 cxd4 ( 2... e6 )',
      '>2... d6',
      '2. Nf3',
      'Best.',
      '2... Nc6 ½–½',
    ]);
  });

  test('commands show as figures or not at all, and signs as symbols', () => {
    const text =
      '1. e4 $1 $14 { [%eval 0.3] [%clk 0:04:58] [%cal Ge2e4] [%own x] } e5 $142 $19 {[#]} 2. Ke2 {[%eval #-3]} *';
    expect(lines(text)).toEqual(['1. e4! ⩲ +0.3 4:58 ⌓ e5 −+ # 2. Ke2 #-3']);
  });

  test('numbers come from the position, whatever the text has', () => {
    expect(lines('[FEN "4k3/8/8/8/8/8/8/4K2R b - - 0 31"]\n\nKd7 Rh7+ (Rh8) Kd6 *')).toEqual([
      '31... Kd7 32. Rh7+',
      '>32. Rh8',
      '32... Kd6',
    ]);
  });

  test('a move file is set alike, with what it kept of a PGN', () => {
    const list = listOf(
      '// [White "Tal"]\n// rules: full\ne2-e4\n// !\n// best by test\ne7-e5\n// 1-0\n',
      {},
      'chess',
    );
    expect([list.paragraphs[0].runs[0].text, ...linesOf(list)]).toEqual([
      'Tal – ?',
      '1. e4!',
      'best by test',
      '1... e5 1–0',
    ]);
  });

  test('a comment knows its move, also before it and after its variations', () => {
    const list = listOf('{Intro} 1. e4 ({Or else} 1. d4) {Late one} *');
    const [e4, d4] = movesOf(list).map(({ key }) => key);
    const comments = list.paragraphs.flatMap(({ runs }) => runs.filter(({ kind }) => kind === 'prose'));
    expect(comments.map(({ owner, isBefore }) => [owner, isBefore])).toEqual([
      [0, false],
      [d4, true],
      [e4, false],
    ]);
  });

  test('a main line too long to list says so', () => {
    expect(listOf('g1-f3\ng8-f6\nf3-g1\nf6-g8\n'.repeat(25_001), {}, 'chess').refusal).toContain('100000');
  });
});

describe('a game with an error', () => {
  test('each line goes as far as its error, which leads to its place', () => {
    const text = '1. e4 e5 (1... c5 2. Ke3 d6) 2. Bb6 {gone} (2. Nf3) a6 (2... d6) 1-0';
    const list = listOf(text);
    expect(linesOf(list)).toEqual([
      '1. e4 e5',
      expect.stringMatching(/^>1\.\.\. c5 ERROR .*Ke3/),
      expect.stringMatching(/^ERROR .*Bb6/),
      '>2. Nf3',
    ]);
    const errors = list.paragraphs.flatMap(({ runs }) => runs.filter(({ kind }) => kind === 'error'));
    const { analysis } = analyse('pgn', text);
    expect(errors.map(({ key }) => cursorOnListed(analysis, { offset: 0 }, key).offset)).toEqual([
      text.indexOf('Ke3'),
      text.indexOf('Bb6'),
    ]);
  });

  test.each([
    ['pgn', '1. e4 {open e5 2. Nf3 *', /^1\. e4 ERROR .*never closed/],
    ['pgn', '[FEN "nonsense"]\n\n1. e4 e5 *', /^ERROR .*FEN/],
    ['chess', 'e2-e4\ne7-e4\n// after the error\nd2-d4\n', /^1\. e4 ERROR Invalid move/],
  ])('%s %j ends with it', (language, text, expected) => {
    expect(lines(text, {}, language)).toEqual([expect.stringMatching(expected)]);
  });
});

describe('folds', () => {
  const TEXT = '1. e4 e5 (1... c5 2. Nf3 (2. d4 cxd4 (2... e6)) 2... d6) (1... e6 2. d4) 2. Nf3 *';
  const at = (move) => TEXT.replace(move, `${move}‸`);
  const all = { areAllFolded: true, exceptions: [] };

  test('a folded variation is its first move', () => {
    const folds = { areAllFolded: false, exceptions: [keyOf(TEXT, 'c5')] };
    expect(lines(at('e4'), { folds })).toEqual(['1. e4 e5', '>1... c5 …', '>1... e6 2. d4', '2. Nf3']);
  });

  test('those around the cursor open when it enters, and the others stay', () => {
    const list = listOf(at('cxd4'), { folds: all, marked: keyOf(TEXT, 'e4') });
    expect(linesOf(list).slice(2)).toEqual(['>>2. d4 cxd4 ( 2... e6 )', '>2... d6', '>1... e6 …', '2. Nf3']);
    expect(list.folds.exceptions.toSorted()).toEqual([keyOf(TEXT, 'c5'), keyOf(TEXT, 'd4')].toSorted());
  });

  test('one can be closed over the cursor', () => {
    const marked = keyOf(TEXT, 'cxd4');
    const { folds, paragraphs } = listOf(at('cxd4'), { folds: all, marked });
    expect([folds, paragraphs.map(({ hides }) => hides)]).toEqual([
      undefined,
      [undefined, undefined, marked, undefined, undefined],
    ]);
  });

  test('a key outlives a comment, a new line above it and a promotion', () => {
    const edited = '1. e4 {New} (1. d4) c5 (1... e5) 2. d4 cxd4 *';
    expect(keyOf(edited, 'cxd4')).toBe(keyOf(TEXT, 'cxd4'));
  });
});

describe('a long game', () => {
  const { analysis, text } = analyse('pgn', `${'Nf3 Nf6 Ng1 Ng8 (Nh5 e4 e5) '.repeat(3000)}*`);
  const stretch = (offset, query) =>
    moveListAt(analysis, { offset }, { folds: NO_FOLDS, reach: 2000, ...query }, '');

  test('is sent only around the cursor, or around the view while the cursor stays', () => {
    const atCursor = stretch(text.length >> 1, { around: 0 });
    const scrolled = stretch(text.length >> 1, { around: 0, marked: atCursor.current });
    const holdsCursor = (list) => movesOf(list).some(({ key }) => key === atCursor.current);
    expect([holdsCursor(atCursor), holdsCursor(scrolled), scrolled.paragraphs[0].at]).toEqual([
      true,
      false,
      0,
    ]);
    expect(JSON.stringify(atCursor).length).toBeLessThan(text.length / 1.5);
    expect(movesOf(atCursor).length).toBeLessThan(400);
  });

  test('with no comment or variation still has paragraphs', () => {
    const list = listOf('g1-f3\ng8-f6\nf3-g1\nf6-g8\n'.repeat(2000), { reach: 1000 }, 'chess');
    expect([movesOf(list).length < 500, list.end]).toEqual([true, list.length]);
  });
});

describe('stored figures', () => {
  const graphs = (text) => graphsAt(analyse('pgn', text).analysis, { offset: 0 });
  const seconds = (control, ...clocks) => {
    const moves = ['Nf3', 'Nf6', 'Ng1', 'Ng8', 'e4', 'e5'].slice(0, clocks.length);
    const text = moves.map((move, at) => `${move} {[%${clocks[at]}]}`).join(' ');
    return graphs(`[TimeControl "${control}"]\n\n${text} *`).times.map(({ index, seconds }) => [
      index,
      seconds,
    ]);
  };

  test('evaluations make a graph, with the signs of faults and the mate that has none', () => {
    const { points } = graphs(
      '1. f3?! {[%eval -0.5]} e5 {[%eval -0.5]} 2. g4?? {[%eval #-1]} (2. e4 {[%eval 9]}) Qh4# 0-1',
    );
    expect(points.map(({ chances, fault, label }) => [chances, fault, label])).toEqual([
      [45.4, 'inaccuracy', '1. f3?!  -0.5'],
      [45.4, undefined, '1... e5  -0.5'],
      [0, 'blunder', '2. g4??  #-1'],
      [0, undefined, '2... Qh4#'],
    ]);
  });

  test("ChessBase's profile counts too", () => {
    expect(lines('{[%evp 0,2,10,20,-30]} 1. e4 e5 (1... c5) *')).toEqual([
      '1. e4 +0.20 e5 -0.30',
      '>1... c5',
    ]);
  });

  test('the time for a move is what the clock lost, and the increment', () => {
    const clocks = ['clk 0:05:00', 'clk 0:05:00', 'clk 0:04:50', 'clk 0:05:02'];
    expect(seconds('300+3', ...clocks)).toEqual([
      [3, 13],
      [4, 1],
    ]);
    expect(seconds('?', ...clocks)).toEqual([]);
    expect(seconds('?', 'emt 0:00:07', 'emt 0:01:00')).toEqual([
      [1, 7],
      [2, 60],
    ]);
  });
});

test('every move that can be reached is listed once, and its key leads to it', () => {
  fc.assert(
    fc.property(fc.oneof(annotatedGame, damagedPgn), (text) => {
      const { analysis } = analyse('pgn', text);
      for (const { span, start } of analysis.games) {
        const cursor = { offset: span.start };
        const list = moveListAt(analysis, cursor, { folds: NO_FOLDS, reach: 1e6 }, '');
        const moves = movesOf(list);
        const written = allSteps(start)
          .slice(1)
          .map((step) => step.span.start);
        expect(moves.map(({ offset }) => offset)).toEqual(written.toSorted((a, b) => a - b));
        expect(new Set(list.paragraphs.map(({ id }) => id)).size).toBe(list.paragraphs.length);
        for (const { key } of moves) {
          const there = cursorOnListed(analysis, cursor, key);
          expect(moveListAt(analysis, there, { folds: NO_FOLDS, reach: 0 }, '').current).toBe(key);
        }
      }
    }),
  );
});
