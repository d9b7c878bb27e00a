// A node's clock, evaluation and arrows.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePgn, writePgn } from '../../library/index';

const moveWith = (notes, tags = '') => {
  const [game] = parsePgn(`${tags}1. e4 ${notes} *`);
  return { node: game.children[0], text: () => writePgn(game).trim().slice('1. e4 '.length, -' *'.length) };
};

test.each([
  ['{ [%eval 0.35] [%clk 1:04:58.5] }', { clock: 3898.5, evaluation: { pawns: 0.35 }, arrows: [] }],
  ['{words} {[%EVAL -#2]}', { clock: undefined, evaluation: { mate: -2 } }],
  ['{[%eval 38,22]}', { evaluation: { pawns: 0.38 } }],
  [
    '{[%csl Rd5][%cal Ge2e4]}',
    {
      evaluation: undefined,
      arrows: [
        { from: 'd5', to: 'd5', colour: 'red' },
        { from: 'e2', to: 'e4', colour: 'green' },
      ],
    },
  ],
])('%s is read', (notes, values) => expect(moveWith(notes).node).toMatchObject(values));

test('the time control says whether 1:30 has hours', () =>
  expect(
    ['5400', '180'].map((control) => moveWith('{[%clk 1:30]}', `[TimeControl "${control}"]\n\n`).node.clock),
  ).toEqual([5400, 90]));

test.each([
  ['{ Good [%clk 0:01:00] move }', { clock: 59.9 }, '{ Good [%clk 0:00:59.9] move }'],
  ['{ Good [%clk 0:01:00] move }', { clock: undefined }, '{ Good move }'],
  ['{[%eval 1]} {and [%eval 2]}', { evaluation: { mate: 3 } }, '{[%eval #3]} {and}'],
  ['{[%eval 1]} {words}', { evaluation: undefined }, '{words}'],
  ['{words}', { evaluation: { pawns: -0.001 } }, '{[%eval 0.00] words}'],
  [
    '{[%c_arrow e2e4;keyPressed;none] [%clk 0:01:00]}',
    { arrows: [{ from: 'a1' }, { from: 'g1', to: 'f3', colour: 'blue' }] },
    '{[%csl Ga1][%cal Bg1f3] [%clk 0:01:00]}',
  ],
])('in %s, setting %j leaves the rest', (notes, values, expected) => {
  const { node, text } = moveWith(notes);
  Object.assign(node, values);
  expect(text()).toBe(expected);
});

test('what is set is read back from the written game', () => {
  const square = fc.constantFrom('a1', 'e4', 'h8');
  const values = fc.record({
    clock: fc.option(
      fc.nat(400_000).map((tenths) => tenths / 10),
      { nil: undefined },
    ),
    evaluation: fc.oneof(
      fc.record({ mate: fc.integer({ min: -99, max: 99 }) }),
      fc.integer({ min: -9999, max: 9999 }).map((each) => ({ pawns: each / 100 })),
    ),
    arrows: fc.array(
      fc.record({ from: square, to: fc.constant('b2'), colour: fc.constantFrom('red', 'cyan', 'orange') }),
    ),
  });
  fc.assert(
    fc.property(
      fc.constantFrom('', '{a [%clk 0:00:01] b} $1 {[%cal Ga1a2]}', '; line\n', '(1. d4) {late}'),
      values,
      values,
      (notes, first, last) => {
        const [game] = parsePgn(`1. e4 ${notes} *`);
        Object.assign(game.children[0], first, last);
        const { clock, evaluation, arrows } = parsePgn(writePgn(game))[0].children[0];
        expect({ clock, evaluation, arrows }).toEqual(last);
      },
    ),
  );
});

test.each([
  [(node) => (node.clock = '0:05:00')],
  [(node) => (node.clock = -1)],
  [(node) => (node.evaluation = 0.3)],
  [(node) => (node.evaluation = { mate: 1.5 })],
  [(node) => (node.arrows = [{ from: 'e2', to: 'e4]}' }])],
  [(node) => (node.arrows = [{ from: 'e2', to: 'e4', color: 'red' }])],
  [(node) => node.arrows.push({ from: 'e2' })],
])('%s throws, and changes nothing', (change) => {
  const { node, text } = moveWith('{[%clk 0:01:00]}');
  expect(() => change(node)).toThrow(/A clock|An evaluation|An arrow|not extensible/);
  expect(text()).toBe('{[%clk 0:01:00]}');
});
