import { parsePgn as theirParse, startingPosition } from 'chessops/pgn';
import { makeFen } from 'chessops/fen';
import { parseSan } from 'chessops/san';
import fc from 'fast-check';
import { createReadStream, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, test } from 'vitest';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { analyze, parsePgn, readGames, writePgn } from '../../library/index';
import { seenByChessops, wrappedGame } from '../support/chessops';
import { folderWith } from '../support/folder';
import { DATA, lacksData } from '../support/machine';
import { scaledRuns } from '../support/runs';

const mainLine = (node) =>
  node.children.length > 0 ? [node.children[0], ...mainLine(node.children[0])] : [];
const rewritten = (text) => parsePgn(text).map(writePgn).join('');
const only = (text) => parsePgn(text)[0];

async function collect(games) {
  const all = [];
  for await (const game of games) all.push(game);
  return all;
}

describe('parsePgn', () => {
  test('gives tags, comments, signs and variations as a tree', () => {
    const game = only(
      '[White "A"]\n[Result "1-0"]\n\n{ intro } 1. e4! $14 {best} ({or} 1. d4 d5) {late} 1... e5 1-0',
    );
    expect(JSON.parse(JSON.stringify(game))).toMatchObject({
      tags: { White: 'A', Result: '1-0' },
      fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
      result: '1-0',
      comments: ['intro'],
      problems: [],
      children: [
        {
          san: 'e4',
          uci: 'e2e4',
          nags: [1, 14],
          comments: ['best', 'late'],
          children: [{ san: 'e5', children: [] }],
        },
        { san: 'd4', startingComments: ['or'], children: [{ uci: 'd7d5' }] },
      ],
    });
  });

  test('gives the standard spelling of a loose move', () => {
    expect(mainLine(only('1. f2f3 e5 2. g4 Dh4')).map(({ san }) => san)).toEqual(['f3', 'e5', 'g4', 'Qh4#']);
  });

  test('gives the positions that chessops reaches, in whatever order they are asked for', () => {
    fc.assert(
      fc.property(wrappedGame, (text) => {
        const [theirs] = theirParse(text);
        const pairs = (ours, { children }, position) =>
          children.flatMap((child, i) => {
            const after = position.clone();
            after.play(parseSan(after, child.data.san));
            return [[ours.children[i], makeFen(after.toSetup())], ...pairs(ours.children[i], child, after)];
          });
        const all = pairs(only(text), theirs.moves, startingPosition(theirs.headers).unwrap());
        for (const [node, fen] of [...all, ...all.toReversed()]) expect(node.fen).toBe(fen);
      }),
      scaledRuns(30),
    );
  });

  test('a line stops at its error, which has its place, and the text is still written back', () => {
    const text = '1. d4 *\n\n1. e4 (1. d5 d4) (1. c4) 1... e5 2. Ke3 {why} (2. Nf3) 2... Nc6 *\n\n';
    const game = parsePgn(text)[1];
    expect([game.children.map(({ san }) => san), mainLine(game).length]).toEqual([['e4', 'c4'], 2]);
    expect(game.problems).toMatchObject([
      { line: 3, column: 11, code: 'invalid-move' },
      { start: text.indexOf('Ke3'), severity: 'error' },
    ]);
    expect(rewritten(text)).toBe(text);
  });

  test('a variation with no move to replace is no branch, and is written back', () => {
    const text = '[Event "A"]\n\n(1. d4) 1. e4 *\n\n';
    expect(only(text).children).toMatchObject([{ san: 'e4', children: [] }]);
    expect(rewritten(text)).toBe(text);
  });

  test('a variation that was never closed ends with its game', () => {
    const told = [];
    const visitor = {
      move: ({ san }) => told.push(san),
      enter: () => told.push('('),
      leave: () => told.push(')'),
      end: () => told.join(' '),
    };
    expect([
      ...pgnLanguage.visit('1. e4 (1. d4 (1. c4', {}, () => ({ ...visitor, start: () => told.splice(0) })),
    ]).toEqual(['e4 ( d4 ( c4 ) )']);
  });

  test('prose alone is no game', () => expect(parsePgn('Nothing here yet')).toEqual([]));

  test.each([
    ['moves after a result', '1. e4 1-0 2. Nf3', 'after-result'],
    ['a file that is no text', '\0\x01\x02PK', 'not-text'],
  ])('%s is not passed over in silence', (_, text, code) => {
    expect(parsePgn(text).map(({ problems }) => problems.map((each) => each.code))).toEqual([[code]]);
  });
});

describe('writePgn', () => {
  test('loses nothing that chessops sees', () => {
    fc.assert(
      fc.property(
        wrappedGame,
        (text) => void expect(seenByChessops(rewritten(text))).toEqual(seenByChessops(text)),
      ),
      scaledRuns(50),
    );
  });

  test('keeps what a tree has no field for', () => {
    const text =
      '[A "1"]\n[A "2"]\n\n1. e4 $1 { padded } ; line\n% escaped\n($142 1. d4 1-0) {late} ({no moves}) 1... e5 *\n\n';
    expect(only(text).tags).toEqual({ A: '2' });
    expect(rewritten(text)).toBe(text);
  });

  test('writes what a program changed', () => {
    const game = only('[White "A"]\n[Result "*"]\n\n1. e4 {old} e5 *');
    const [e4] = game.children;
    expect(e4.add('e7e5')).toBe(e4.children[0]);
    e4.add('c5').add('Nf3').comments.push('open', 'a } brace');
    e4.children[1].startingComments.push('sharper');
    e4.children[0].children.push({ san: 'Bc4', nags: [5, 14] });
    e4.comments = [];
    game.tags.Black = 'B "the" Best';
    game.result = '1-0';
    expect(writePgn(game)).toBe(
      '[White "A"]\n[Result "1-0"]\n[Black "B \\"the\\" Best"]\n\n1. e4 e5 ({sharper} 1... c5 2. Nf3 {open} ; a } brace\n) 2. Bc4!? $14 1-0\n\n',
    );
  });

  test('puts a move that is added in place of an error ahead of it', () => {
    const game = only('1. e4 e4 *');
    game.children[0].add('e5');
    expect(writePgn(game)).toBe('1. e4 e5 (1... e4) *\n\n');
  });

  test('keeps a comment after a variation with its own move', () => {
    const text = '1. e4 (1. d4) {late} 1... e5 {early} (1... c5) *\n\n';
    expect(rewritten(text)).toBe(text);
  });

  test('keeps a line of a comment from passing for the next game', () => {
    expect(writePgn({ children: [{ san: 'e4', comments: ['see\n\n[Event "B"]\nbelow'] }] })).toBe(
      '1. e4 {see [Event "B"]\nbelow} *\n\n',
    );
  });

  test('adds no second SetUp tag', () => {
    const fen = '4k3/8/8/8/8/8/8/R3K3 b Q - 0 9';
    expect(writePgn({ tags: { SetUp: '1' }, fen })).toBe(`[SetUp "1"]\n[FEN "${fen}"]\n\n*\n\n`);
  });

  test('a changed Result tag ends the moves too', () => {
    const game = only('[Result "*"]\n\n1. e4 *');
    game.tags.Result = '0-1';
    expect(writePgn(game)).toBe('[Result "0-1"]\n\n1. e4 0-1\n\n');
  });

  test('takes plain data, with a position of its own', () => {
    const fen = '4k3/8/8/8/8/8/8/R3K3 b Q - 0 9';
    expect(writePgn({ fen, children: [{ san: 'e8d7', children: [{ san: '0-0-0' }] }] })).toBe(
      `[SetUp "1"]\n[FEN "${fen}"]\n\n9... Kd7 10. O-O-O+ *\n\n`,
    );
  });

  test.each([
    [() => only('1. e4 *').add('e5'), /Cannot play 'e5': a pawn moves one square/],
    [
      () => writePgn({ children: [{ san: 'e4', children: [{ san: 'Nf3' }] }] }),
      /1\.\.\. 'Nf3': Black has no knight/,
    ],
    [() => writePgn({ tags: { 'A B': '' } }), /name of a tag/],
    [() => writePgn({ tags: { A: 'b\n[C "d"]' } }), /line break/],
    [() => writePgn({ result: 'won' }), /not a result/],
    [() => writePgn(parsePgn('1. e4 *')), /one game/],
  ])('refuses what PGN cannot say: %#', (call, message) => expect(call).toThrow(message));
});

describe('readGames', () => {
  const text = '[White "Müller"]\n\n1. e4 e5 *\n\n'.repeat(20_000) + '1. e5 *';

  test.each([
    ['a path', (path) => path],
    ['a stream of bytes', (path) => createReadStream(path, { highWaterMark: 999 })],
    ['a stream of strings', () => Readable.from(text.match(/[^]{1,5001}/g))],
  ])('reads %s, and places problems in the whole file', async (_, open) => {
    const games = await collect(
      readGames(open(join(folderWith({ 'a.pgn': Buffer.from(text, 'latin1') }), 'a.pgn'))),
    );
    expect([games.length, games[19_999].tags]).toEqual([20_001, { White: 'Müller' }]);
    expect(games.at(-1).problems).toMatchObject([{ line: 80_001, column: 4, start: text.length - 4 }]);
  });

  test('reads no further than it is asked to, and closes the stream', async () => {
    const endless = Readable.from(
      (function* () {
        for (;;) yield '[Event "A"]\n\n1. e4 *\n\n';
      })(),
    );
    for await (const game of readGames(endless)) if (game.children[0].san === 'e4') break;
    expect(endless.destroyed).toBe(true);
  });

  test('takes an encoding, and names a file that it cannot read', async () => {
    const [game] = await collect(
      readGames(Readable.from([Buffer.from('[White "\xd2\xe0\xeb\xfc"]\n*', 'latin1')]), {
        encoding: 'windows-1251',
      }),
    );
    expect(game.tags.White).toBe('Таль');
    await expect(collect(readGames('gone.pgn'))).rejects.toThrow('cannot read gone.pgn: no such file');
    await expect(collect(readGames('a.pgn', { encoding: 'wat' }))).rejects.toThrow('no encoding wat');
  });
});

describe('analyze', () => {
  test('gives main lines and problems as plain data', () => {
    expect(analyze('[White "A"]\n1. e4 (1. d4) e4 *', 'pgn')).toStrictEqual({
      games: [
        {
          tags: { White: 'A' },
          fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
          moves: [
            {
              start: 15,
              end: 17,
              sentence: 'white pawn moves from e2 to e4',
              san: 'e4',
              uci: 'e2e4',
              fen: 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1',
            },
          ],
        },
      ],
      problems: [
        {
          start: 26,
          end: 28,
          line: 2,
          column: 15,
          severity: 'error',
          code: 'invalid-move',
          message: expect.any(String),
        },
      ],
    });
  });

  test('reports what is outside games too, in the order of the text', () => {
    expect(analyze('1. e4 1-0 2. Nf3 *\n\n1. e5 *', 'pgn').problems.map(({ code }) => code)).toEqual([
      'after-result',
      'invalid-move',
    ]);
  });

  test('has no SAN from the first move that only the basic rules allow', () => {
    const { moves } = analyze('g1-f3\na8-a6\n', 'chess').games[0];
    expect(moves.map(({ san, uci, start }) => [san, uci, start])).toEqual([
      ['Nf3', 'g1f3', 0],
      [undefined, 'a8a6', 6],
    ]);
    expect(analyze('g1-f3\na8-a6\n', 'chess', { rules: 'full' }).problems).toMatchObject([
      { code: 'invalid-move' },
    ]);
  });
});

describe.skipIf(lacksData())('real files are written back with nothing lost, as chessops sees it', () => {
  /** chessops takes a loose spelling as it stands, where we write the standard one. */
  const shape = ({ tags, comments, nags, startingComments, children }) => ({
    tags,
    comments,
    nags,
    startingComments,
    children: children.map(shape),
  });
  const names = lacksData()
    ? []
    : ['pgn', 'repertoire'].flatMap((folder) =>
        readdirSync(join(DATA, folder))
          .filter((name) => name.endsWith('.pgn'))
          .map((name) => join(folder, name)),
      );

  test.each(names)('%s', (name) => {
    const text = readFileSync(join(DATA, name), 'latin1').replace(/^\xef\xbb\xbf/, '');
    const { games } = pgnLanguage.analyze(text, {});
    const written = parsePgn(text).map(writePgn);
    for (const [i, { span }] of games.entries()) {
      const original = seenByChessops(text.slice(span.start, span.end));
      // It takes an empty line among the moves for the end of a game.
      if (original.length === 1) expect(seenByChessops(written[i]).map(shape)).toEqual(original.map(shape));
    }
    expect(written).toHaveLength(games.length);
  });
});

test.each([
  ['1. e4 e5 2. Sf3 Sc6 3. Lb6 a6 4. Dh5 h1=T *', '1. e4 e5 2. Nf3 Nc6 3. Bb6 a6 4. Qh5 h1=R *'],
  ['1. e4 e5 2. Cf3 Cc6 3. Fb6 Re7 4. Tg1 Xa3 *', '1. e4 e5 2. Nf3 Nc6 3. Bb6 Ke7 4. Rg1 Xa3 *'],
])('the moves after an error are written in English too: %s', (text, english) => {
  expect(rewritten(text).trim()).toBe(english);
});
