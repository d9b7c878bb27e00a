// The commands that other programs write in comments, on the board, in JSON and in a book.
import { describe, expect, test } from 'vitest';
import { GameRecordReader } from '../../../core/chess/convert/gameRecord';
import { BookReader } from '../../../core/chess/paper/bookGame';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { writeShape } from '../../../core/chess/pgn/shapes';
import { analyse } from '../../support/marked';

const visited = (text, Visitor) => [...pgnLanguage.visit(text, {}, () => new Visitor())][0];
const recordOf = (text) => visited(text, GameRecordReader).record;
const sceneOf = (text) => analyse('pgn', text).step.scene();
const TQU = '[%tqu "En","Find it [hard] [#]","","","e7e5","",10]';

describe('an evaluation', () => {
  test.each([
    ['38,22', [0.38], [], '+0.38'],
    ['-106,29', [-1.06], [], '-1.06'],
    ['0.41,22', [0.41], [], '+0.41'],
    ['+0.29', [0.29], [], '+0.29'],
    ['2', [2], [], '+2'],
    ['0.13/12', [0.13], [], '+0.13'],
    ['+#3', [], [3], '#3'],
    ['-#2', [], [-2], '#-2'],
    ['#-2,30', [], [-2], '#-2'],
    ['-M1', [], [-1], '#-1'],
    ['29997,40', [], [2], '#2'],
    ['32767,0', [], [], undefined],
    ['good', [], [], undefined],
  ])('%s', (value, evaluations, mates, shown) => {
    const text = `1. e4‸ {[%EVAL ${value}]} *`;
    expect(recordOf(text.replace('‸', ''))).toMatchObject({ evaluations, mates });
    expect(analyse('pgn', text).storedScore()).toBe(shown);
  });

  test("ChessBase's profile scores the main line, where a move has no score of its own", () => {
    const text = '{[%evp 0,4,19,29,\n41,32767,-29997]} 1. e4 (1. d4) e5 {[%eval 0.5]} 2. f4 d5 3. a3 *';
    expect(recordOf(text)).toMatchObject({
      evaluations: [0.29, 0.5, null, null, null],
      mates: [null, null, null, -2, null],
    });
    const shown = ['e4', 'd4'].map((san) => analyse('pgn', text.replace(san, `${san}‸`)).storedScore());
    expect(shown).toEqual(['+0.29', undefined]);
    expect(recordOf('{[%evp 2,3,41,38]} 1. e4 e5 2. f4 *').evaluations).toEqual([null, 0.41, 0.38]);
  });
});

describe('clocks', () => {
  const game = (control, name, values) => {
    const moves = ['e4', 'e5', 'd4', 'd5', 'c4', 'c5'];
    const notes = values.map((value, at) => (value ? `${moves[at]} {[%${name} ${value}]}` : moves[at]));
    return `[TimeControl "${control}"]\n\n${notes.join(' ')} *`;
  };

  test.each([
    ['5400', 'clk', ['1:30', '1:29', '0:20', '0:21', '19:45', '0:05'], [5400, 5340, 1200, 1260, 1185, 300]],
    ['5400', 'clk', ['89:50', '89:00', '1:30', '0:45'], [5390, 5340, 90, 45]],
    ['5400+30', 'Clk', ['1:31', '1:30:20'], [5460, 5420]],
    ['180', 'clk', ['2:58', '2:57', '0:02'], [178, 177, 2]],
    ['?', 'clk', ['1:30'], [90]],
    ['300', 'emt', ['0:0:4', '0.01', '1:05'], [296, 299.99, 231]],
    ['180+2', 'emt', ['0:00:05', '0:00:01', '0:00:10'], [177, 181, 169]],
    ['2/60:30+1', 'emt', ['10', '10', '10', '10', '10'], [50, 50, 70, 70, 61]],
    ['1/60', 'emt', ['10', '10', '10'], [110, 110, 160]],
    ['300', 'emt', ['5', '5', '', '5', '5'], [295, 295, null, 290, null]],
    ['?', 'emt', ['5', '5'], []],
    ['90+30', 'emt', ['0:00:05', '0:10:00'], []],
  ])('under %s, %s %j', (control, name, values, clocks) =>
    expect(recordOf(game(control, name, values)).clocks).toEqual(clocks),
  );

  test('a written clock beats one that is worked out, and the next starts from it', () => {
    const text = '[TimeControl "300"]\n\n1. e4 {[%emt 5] [%clk 0:04:00]} e5 2. d4 {[%emt 10]} *';
    expect(recordOf(text).clocks).toEqual([240, null, 230]);
  });

  test('the board shows them, in a variation too', () => {
    const text = '[TimeControl "5400"]\n\n1. e4 {[%clk 1:30]} e5 {[%emt 5]} (1... c5 {[%emt 0:40:00.5]}‸) *';
    expect(sceneOf(text)).toMatchObject({ white: { clock: '1:30:00' }, black: { clock: '49:59.5' } });
  });
});

describe('shapes', () => {
  const ARROWS = '[%c_arrow\ne2e4;keyPressed;none;from;e2;to;e4,d2d4;keyPressed;shift;from;d2;to;d4]';

  test.each([
    ['[%cal Oe2e4,Cd2d4] [%CSL yA1]', 'Oe2e4 Cd2d4 Ya1'],
    [ARROWS, 'Oe2e4 Gd2d4'],
    ['[%c_highlight a1;keyPressed;none;square;a1,b2;keyPressed;alt,c3;keyPressed;ctrl]', 'Ra1 Bb2 Oc3'],
    [
      '[%c_arrow e5d4;color;#c93430;opacity;0.95,h6f8;color;rgba(255%2C%20170%2C%200%2C%200.8)]',
      'Re5d4 Oh6f8',
    ],
    ['[%c_highlight d2;color;%2352b0dc;square;d2,d3;color;#9fcf3f]', 'Bd2 Gd3'],
  ])('%j', (commands, shapes) => {
    const { annotations } = sceneOf(`1. e4 {${commands}}‸ *`);
    expect([annotations.shapes.map(writeShape).join(' '), annotations.comment]).toEqual([shapes, '']);
  });

  test.each([
    [ARROWS, 'd2', 'd4', '[%c_arrow e2e4;keyPressed;none;from;e2;to;e4]'],
    [ARROWS, 'e2', 'e4', '[%cal Ge2e4] [%c_arrow d2d4;keyPressed;shift;from;d2;to;d4]'],
    ['[%CAL ge2e4,Od2d4]', 'e2', 'e4', '[%cal Od2d4]'],
    [TQU, 'e2', 'e4', `[%cal Ge2e4] ${TQU}`],
  ])('drawing over %j from %s', (commands, from, to, expected) => {
    const edited = analyse('pgn', `1. e4‸ {${commands}} *`).act({ kind: 'shape', from, to, colour: 'G' });
    expect(edited).toBe(`1. e4‸ {${expected}} *`);
  });
});

describe('diagram marks', () => {
  test.each(['{ # }', '{#}', '{[%diag]}', '{[%Diag 2]}', '$221'])('%s is one, and comes off', (mark) => {
    const { step, act } = analyse('pgn', `1. e4‸ ${mark} *`);
    expect([step.scene().annotations.hasDiagramMark, act({ kind: 'diagramMark' })]).toEqual([
      true,
      '1. e4‸ *',
    ]);
    expect(visited(`1. e4 ${mark} *`, BookReader).items.map(({ kind }) => kind)).toEqual(['move', 'diagram']);
  });

  test.each([
    '1. e4 {# of moves}',
    `1. e4 {${TQU}}`,
    '1. f3 e5 2. g4 Qh4# {#}',
    '1. f3 e5 2. g4 Qh4# {#\r\n}',
  ])('%j has none', (moves) => {
    expect(sceneOf(`${moves}‸ *`).annotations.hasDiagramMark).toBe(false);
    expect(visited(`${moves} *`, BookReader).diagramCount).toBe(0);
  });
});

describe('where a command ends', () => {
  test.each([
    [`${TQU} Plain words.`, 'Plain words.'],
    ['[%size 5"] words [%size 6"]', 'words'],
    [`[%xaml ${'A'.repeat(9000)}] words`, 'words'],
  ])('case %#', (body, words) => expect(sceneOf(`1. e4 {${body}}‸ *`).annotations.comment).toBe(words));

  test('new words leave it whole', () => {
    const edited = analyse('pgn', `1. e4‸ {${TQU} old} *`).act({ kind: 'comment', text: 'new' });
    expect(edited).toBe(`1. e4‸ {${TQU} new} *`);
  });
});
