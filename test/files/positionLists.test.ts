import fc from 'fast-check';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Chess } from 'chess.js';
import { describe, expect, test } from 'vitest';
import { openDatabase, readGames, writePgn } from '../../library/index';
import { folderWith } from '../support/folder';
import { DATA, lacksData } from '../support/machine';
import { BACK_RANK_ROW, FORK_ROW, PUZZLE_HEADER, mateRow, puzzleFile } from '../support/puzzles';

const FORK = 'r3k3/8/8/3N4/8/8/8/4K3 w - -';

async function readPath(path) {
  const games = [];
  try {
    for await (const game of readGames(path)) games.push(game);
  } catch (error) {
    return { games, error: error.message.replace(/ \/\S+\//, ' ') };
  }
  return { games };
}
const read = (name, content) => readPath(join(folderWith({ [name]: content }), name));
const movesOf = (game) => writePgn(game).split('\n\n')[1].replaceAll('\n', ' ').trim();
const lineOf = (node) => (node.children[0] ? [node.children[0], ...lineOf(node.children[0])] : []);

describe('EPD', () => {
  test('a line is a set-up game with its move, name, comment and counters', async () => {
    const { games } = await read(
      'a.epd',
      `${FORK} bm Nc7+; id "Fork; 1"; c0 "wins a rook"; hmvc 3; fmvn 40; dm 9;\n`,
    );
    expect(writePgn(games[0]).trim()).toBe(`[Event "Fork; 1"]
[Result "*"]
[SetUp "1"]
[FEN "${FORK} 3 40"]
[Source "a.epd:1"]
[dm "9"]

40. Nc7+ {wins a rook} *`);
  });

  test.each([
    [`${FORK} bm Nc7`, '0 1', '1. Nc7+ *'],
    [`${FORK} bm Nc7;\0\0`, '0 1', '1. Nc7+ *'],
    [`${FORK} bm d5c7;`, '0 1', '1. Nc7+ *'],
    [`${FORK} BM Nd5-c7+!;`, '0 1', '1. Nc7+ *'],
    [`${FORK} 5 12 bm 12.Nc7+;`, '5 12', '12. Nc7+ *'],
    [`${FORK} bm Nc7+, Nb6 Nc7;`, '0 1', '1. Nc7+ (1. Nb6 { [%alsoright] }) *'],
    [`${FORK} 5 12 ;D1 13 ;D2 180`, '5 12', '*'],
    [`${FORK} bm #3;`, '0 1', '*'],
    [`  "${FORK} 5 12"\t`, '5 12', '*'],
    [`${FORK} 5 12 ; A knight fork`, '5 12', '{A knight fork} *'],
    [`${FORK} 5 12 # bad for Black`, '5 12', '{bad for Black} *'],
    [`${FORK} 5 12, Black is lost`, '5 12', '{Black is lost} *'],
    [`${FORK} c0 "} 1. Ke2 {";`, '0 1', '; } 1. Ke2 { *'],
    ['r3k3/8/8/3N4/8/8/8/4K3 w bm Nc7;', '0 1', '1. Nc7+ *'],
    ['r3k3/8/8/3N4/8/8/8/4K3', '0 1', '*'],
  ])('%s', async (line, counters, moves) => {
    const { games, error } = await read('a.fen', line);
    expect([error, games.length]).toEqual([undefined, 1]);
    expect([games[0].fen, movesOf(games[0])]).toEqual([`${FORK} ${counters}`, moves]);
  });

  test('Chess960 castles by its own rules', async () => {
    const { games } = await read('a.epd', '4k3/8/8/8/8/8/8/1R1K2R1 w GB - bm O-O;');
    expect(lineOf(games[0])[0].fen).toMatch(/^4k3\/8\/8\/8\/8\/8\/8\/1R3RK1 b/);
  });

  const TEXT = `# Forks\n\n${FORK} id "Réti";\n${FORK} id "two";\n`;
  test.each([
    ['a.epd', TEXT.replaceAll('\n', '\r\n') + '\x1a'],
    ['a.epd', TEXT.replaceAll('\n', '\r')],
    ['A.EPD', Buffer.from(TEXT, 'latin1')],
    ['a.epd', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['a.epd.gz', gzipSync(TEXT)],
  ])('reads %s however it was saved (%#)', async (name, content) => {
    const { games, error } = await read(name, content);
    expect([error, ...games.map(({ tags }) => `${tags.Event} ${tags.Source}`)]).toEqual([
      undefined,
      `Réti ${name}:3`,
      `two ${name}:4`,
    ]);
  });

  test('a damaged file gives its sound lines, and names the others', async () => {
    const lines = [
      `${FORK} bm Qh5;`,
      `${FORK} id "sound";`,
      '8/8/8 w - -',
      `${FORK} hmvc x;`,
      '8/8/8/8/8/8/8/R7 w - - bm Ra2;',
    ];
    const { games, error } = await read('a.epd', [...lines, 'x', 'x', 'x'].join('\n'));
    expect(games.map(({ tags }) => tags.Event)).toEqual(['sound']);
    expect(error).toMatch(
      /^cannot read all of a.epd: line 1: bm 'Qh5' .*; line 3: .*8 ranks.*; line 4: 'x' is no move counter; line 5: .*king; line 6: .*; and 2 more$/,
    );
  });

  test('an endless line is refused at once', async () => {
    const { games, error } = await read('a.epd.gz', gzipSync(`${FORK}\n${'x'.repeat(2 ** 24)}`));
    expect([games.length, error]).toEqual([1, 'cannot read a.epd.gz: line 2 has over 65536 characters']);
  });
});

describe("lichess's puzzles", () => {
  test("a row starts after the opponent's move", async () => {
    const { games } = await read('a.csv', puzzleFile(FORK_ROW));
    expect(games[0].tags).toMatchObject({
      FEN: 'r3k3/8/7p/3N4/8/8/8/4K3 w - - 0 41',
      LastMove: 'h7h6',
      PuzzleId: 'aaaa2',
      PuzzleRating: '1400',
      Themes: 'endgame fork short',
    });
    expect(movesOf(games[0])).toBe('41. Nc7+ Kd7 42. Nxa8 *');
  });

  const TEXT = puzzleFile(BACK_RANK_ROW, FORK_ROW);
  const eachRow = (change) => TEXT.replace(/.+/g, (row) => change(row.split(',')));
  test.each([
    ['with no header', `${BACK_RANK_ROW}\n${FORK_ROW}`],
    ['with no last cell where it is empty', TEXT.replace('#60,', '#60')],
    ['with its columns in another order', eachRow((cells) => cells.reverse().join())],
    [
      'with semicolons and a decimal comma',
      eachRow((cells) => cells.join(';')).replace(';1400;', ';1400,0;'),
    ],
    ['with a sign between thousands', TEXT.replace(',1400,', ',"1,400",')],
    ['with tabs', eachRow((cells) => cells.join('\t'))],
    ['all in quotes, with CRLF and a mark', `\ufeff${eachRow((cells) => `"${cells.join('","')}"\r`)}`],
    [
      'with a title, blank rows and its header twice',
      `My puzzles\n,,\n${TEXT.replace('\naaaa2', `\n\n,,,\n${PUZZLE_HEADER}\naaaa2`)}`,
    ],
    [
      'with a column of notes',
      eachRow((cells) => [cells[0] === 'PuzzleId' ? 'Note' : '"a, b\nc"', ...cells].join()),
    ],
    ['with spaces after the commas', eachRow((cells) => cells.join(', '))],
    ['as UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ])('reads the same %s', async (_, content) => {
    const [clean, { games, error }] = [await read('a.csv', TEXT), await read('a.csv', content)];
    expect([error, ...games.map(writePgn)]).toEqual([undefined, ...clean.games.map(writePgn)]);
    expect(games).toHaveLength(2);
  });

  test('a row that is cut anywhere before its address is never taken for a shorter puzzle', async () => {
    for (let length = 1; length < FORK_ROW.indexOf(',https'); length++) {
      const { games, error } = await read('a.csv', puzzleFile(BACK_RANK_ROW) + FORK_ROW.slice(0, length));
      expect([games.length, error]).toEqual([
        1,
        expect.stringMatching(/row 3: it ends after \d of 9 columns/),
      ]);
    }
  });

  test.each([
    [FORK_ROW.replace('e8d7', 'e8e6'), 2, "cannot read all of a.csv: row 3: 'e8e6' is no legal move"],
    [
      FORK_ROW.replace(' d5c7 e8d7 c7a8', ''),
      2,
      "cannot read all of a.csv: row 3: it has no move after the opponent's",
    ],
    [`"${FORK_ROW}`, 1, 'cannot read a.csv: row 3 opens a quote that is not closed'],
    [
      'x'.repeat(2 ** 20),
      1,
      'cannot read a.csv: row 3 has over 65536 characters, or opens a quote that is not closed',
    ],
  ])('a damaged row is named (%#)', async (row, count, message) => {
    const { games, error } = await read('a.csv', puzzleFile(BACK_RANK_ROW, row, FORK_ROW));
    expect([games.length, error]).toEqual([count, message]);
  });

  test('another table with a FEN and moves is not taken for it', async () => {
    const { games, error } = await read('a.csv', `FEN,Moves\n${FORK} 0 1,d5c7 e8d7\n`);
    expect([games, error]).toEqual([[], expect.stringContaining("it is not lichess's puzzle file")]);
  });

  test.skipIf(lacksData())('every real row agrees with chess.js', async () => {
    const path = join(DATA, 'puzzles/lichess-500.csv');
    const rows = readFileSync(path, 'utf8').trim().split('\n').slice(1);
    const expected = rows.map((row) => {
      const [id, fen, moves] = row.split(',');
      const game = new Chess(fen);
      const [first, ...rest] = moves.split(' ').map((move) => game.move(move));
      return [id, first.after, ...rest.map(({ san }) => san)];
    });
    const { games } = await readPath(path);
    expect(
      games.map((game) => [game.tags.PuzzleId, game.fen, ...lineOf(game).map(({ san }) => san)]),
    ).toEqual(expected);
  });
});

test.each([
  ['a.epd', `${FORK} bm Nc7+ Nb6; id "a"; c0 "b"; D1 4;\n${FORK} 3 4 # c\n`],
  ['a.csv', puzzleFile(BACK_RANK_ROW, FORK_ROW)],
])('whatever is done to %s, each game that it gives is sound', async (name, text) => {
  const piece = fc.constantFrom(...'"{}[]();,%\\\n\r\0\u2028 -18kKx'.split(''), '', '\n[Event "', '1-0');
  const changes = fc.array(fc.tuple(fc.nat(text.length), fc.nat(3), piece), { maxLength: 4 });
  await fc.assert(
    fc.asyncProperty(changes, async (each) => {
      const changed = each.reduce(
        (all, [at, cut, added]) => all.slice(0, at) + added + all.slice(at + cut),
        text,
      );
      const { games, error = 'cannot read' } = await read(name, changed);
      expect(error).toMatch(/^cannot read(?!.*(undefined|is not a function))/);
      for (const { tags, problems } of games) {
        expect(tags.FEN).toBeDefined();
        expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      }
    }),
  );
});

describe('in a database', () => {
  const FILES = {
    'games.pgn': '1. e4 e5 1-0',
    'book.epd': 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - bm d4;\n',
    'puzzles.csv': puzzleFile(BACK_RANK_ROW, FORK_ROW),
    'members.csv': 'Name,Rating\nAnn,1500\n',
    'photo.csv.gz': 'not what it says',
  };

  test('puzzles are found by theme and rating, and other CSV files are passed over', async () => {
    const database = await openDatabase(folderWith(FILES));
    expect(await database.count()).toBe(4);
    const found = [];
    for await (const game of database.find({ tag: ['Themes=fork', 'PuzzleRating=1200..1600'] }))
      found.push(game);
    expect(found.map((game) => [game.number, movesOf(game)])).toEqual([[2, '41. Nc7+ Kd7 42. Nxa8 *']]);
  });

  test('the explorer counts no move that nobody played', async () => {
    const database = await openDatabase(folderWith(FILES));
    expect((await database.explore()).moves.map(({ san }) => san)).toEqual(['e4']);
    expect((await database.explore({ fen: 'r3k3/8/7p/3N4/8/8/8/4K3 w' })).games).toBe(0);
  });

  test('damage is told once to each user of the index, and the sound games count', async () => {
    const folder = folderWith({ 'a.csv': puzzleFile(mateRow(1), 'x', mateRow(2)), 'scid.si4': '' });
    for (const source of ['the file', 'the cache']) {
      const warnings = [];
      const database = await openDatabase(folder, { onWarning: (message) => warnings.push(message) });
      expect(await database.count(), source).toBe(2);
      expect(warnings, source).toEqual([
        expect.stringMatching(/^passed over .*scid.si4: it is a Scid database/),
        expect.stringMatching(/^cannot read all of .*a.csv: row 3: it ends after 1 of 9 columns$/),
      ]);
    }
  });

  test('a link with another name shares the index, and gives whole games', async () => {
    const folder = folderWith({ 'a.epd': `${FORK} id "one";\n${FORK} bm Nc7;\n` });
    symlinkSync(join(folder, 'a.epd'), join(folder, 'a much longer name.epd'));
    await openDatabase(join(folder, 'a.epd'));
    const found = [];
    for await (const game of (await openDatabase(join(folder, 'a much longer name.epd'))).find())
      found.push(movesOf(game));
    expect(found).toEqual(['*', '1. Nc7+ *']);
  });
});
