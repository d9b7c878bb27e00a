import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { asCoordinates, randomGame } from '../../support/games';
import { analyse } from '../../support/marked';
import { scaledRuns } from '../../support/runs';

function offered(language, marked) {
  const { analysis, offset } = analyse(language, marked);
  return analysis.completions(offset).map(({ label }) => label);
}

/** A pawn on b2 and a bishop on d2 can both take on c3, and both knights reach f3. */
const FEN = '4k3/P7/8/8/8/2p5/1P1B3N/R3K1N1 w Q - 0 1';

const moveFile = (chess) =>
  ['// rules: full', ...chess.history({ verbose: true }).map(asCoordinates), ''].join('\n');

describe('in a move file', () => {
  test.each([
    ['Bxc3', ['d2-c3']],
    ['bxc3', ['b2-c3']],
    ['Bx', ['d2-c3']],
    ['bx', ['b2-c3']],
    ['b2', []],
    ['b2-', ['b2-b3', 'b2-b4', 'b2-c3']],
    ['d3', []],
    ['Nf3', []],
    ['Ngf3', ['g1-f3']],
    ['ne2', ['g1-e2']],
    ['O-O', []],
    ['O-O-O', ['e1-c1']],
    ['a8', ['a7-a8=Q']],
    ['a8=N', ['a7-a8=N']],
    ['Bf4+', ['d2-f4']],
    ['b4‸-b5', []],
  ])('%s offers %j', (typed, labels) =>
    expect(offered('chess', `// rules: full\n// fen: ${FEN}\n${typed}`).sort()).toEqual(labels),
  );

  test('a whole move offers only what chess.js takes it for, or nothing if that is illegal', () => {
    const squares = [...'abcdefgh'].flatMap((file) => [...'34567'].map((rank) => file + rank));
    fc.assert(
      fc.property(randomGame(), fc.constantFrom(...squares), (chess, square) => {
        const legal = chess.moves({ verbose: true });
        for (const typed of [square, ...legal.map(({ san }) => san)]) {
          const meant = legal.filter(({ san }) => san === typed || san.replace(/[+#]/, '') === typed);
          expect(offered('chess', moveFile(chess) + typed)).toEqual(meant.map(asCoordinates));
        }
      }),
      scaledRuns(15),
    );
  });
});

test.each([
  ['Bx', ['Bxc3']],
  ['bx', ['bxc3']],
  ['c3', []],
  ['Nf3', []],
  ['nf', ['Nf1']],
  ['a8', ['a8=Q+']],
  ['O-O', []],
  ['♗xc3', []],
  ['$8', []],
])('in PGN, %s offers %j', (typed, labels) =>
  expect(offered('pgn', `[FEN "${FEN}"]\n1. ${typed}`)).toEqual(labels),
);
