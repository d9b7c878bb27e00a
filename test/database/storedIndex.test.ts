// The index on disk: it grows with its file, and no damage to it changes an answer.
import { appendFileSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test } from 'vitest';
import { EVERY_GAME } from '../../core/database/filters/query';
import { blockOf } from '../../core/database/positions/block';
import { originOf, spanOf } from '../../core/database/segment';
import { openDatabase } from '../../library/index';
import { cacheFolder } from '../../node/database/cacheFolder';
import { FileLister } from '../../node/database/files';
import { Source } from '../../node/files/source';
import { DiskCollection } from '../../workspace/disk/diskCollection';
import { findGames } from '../../workspace/questions/search';
import { collectionOf } from '../support/collections';
import { folderWith } from '../support/folder';

/** Enough for a block whose copies are stored. The padding makes it several tables. */
const GAMES = collectionOf(3, 2200).games.map((game, at) =>
  game.replace('\n\n', `\n\n{Müller ${'.'.repeat(1000)} ${at}} `),
);
const TEXT = GAMES.join('') + GAMES.slice(0, 30).join('');
const MORE = collectionOf(4, 300).games;

const emptyCache = () => void (process.env.XDG_CACHE_HOME = folderWith());
const cached = (ending) =>
  readdirSync(cacheFolder())
    .filter((name) => name.endsWith(ending))
    .map((name) => join(cacheFolder(), name));

beforeEach(emptyCache);

/** All that the index says of each game, with the text that it leads to, and how much of the file was read for that. */
async function indexOf(path, options = {}) {
  let source;
  const games = new DiskCollection({
    options: {},
    threads: 1,
    list: () => new FileLister().list([path], expect.fail),
    open: async () => (source = new Source(path, { mustHoldGame: true, ...options })),
    onStep: ({ error }) => expect(error).toBeUndefined(),
    ...options,
  });
  const texts = games.texts();
  const rows = [];
  let inBlocks = 0;
  for await (const hit of findGames(games, EVERY_GAME, 'counting')) {
    const { segment, game } = hit;
    const places = [spanOf(segment, game), originOf(segment, game), segment.gamesBefore + game];
    rows.push(
      JSON.stringify([
        places,
        segment.table.tagsOf(game),
        [...segment.table.movesOf(game)],
        await texts.textOf(hit),
      ]),
    );
    inBlocks += Number(blockOf(segment.table) !== undefined);
  }
  await texts.close();
  return { rows, inBlocks, bytesRead: source?.bytesRead ?? 0 };
}

async function expectAsIfNew(path, options) {
  const grown = await indexOf(path, options);
  expect((await indexOf(path, options)).bytesRead).toBe(0);
  const { XDG_CACHE_HOME } = process.env;
  emptyCache();
  expect(grown.rows).toEqual((await indexOf(path, options)).rows);
  process.env.XDG_CACHE_HOME = XDG_CACHE_HOME;
  return grown;
}

async function indexedFile(content, options) {
  const path = join(folderWith({ 'a.pgn': content }), 'a.pgn');
  await indexOf(path, options);
  return path;
}

describe('games that are added to a file', () => {
  test.each([
    ['UTF-8', (text) => Buffer.from(text), ''],
    ['CRLF, after a byte order mark', (text) => Buffer.from(text.replaceAll('\n', '\r\n')), '\ufeff'],
    ['Windows-1252', (text) => Buffer.from(text, 'latin1'), ''],
  ])('are all that is read again, in %s', async (_, encode, mark) => {
    const path = await indexedFile(encode(mark + TEXT));
    const before = (await indexOf(path)).rows.length;
    appendFileSync(path, encode(MORE.slice(0, 5).join('')));
    const { bytesRead, rows } = await expectAsIfNew(path);
    expect([rows.length, bytesRead < TEXT.length / 10]).toEqual([before + 5, true]);
  });

  test.each([
    ['the rest of a game', '[White "A"]\n\n1. e4 {a', ' note} e5 1-0\n'],
    ['the rest of a tag', '[White "A', 'nn"]\n\n1. d4 *\n'],
    ['only white space', '', '\n\n'],
  ])('may be %s', async (_, before, after) => {
    const path = await indexedFile(TEXT + before);
    appendFileSync(path, after);
    expect((await expectAsIfNew(path)).bytesRead).toBeLessThan(TEXT.length / 10);
  });

  test('get a block of their own once they are many', async () => {
    const path = await indexedFile(TEXT);
    const looseGames = [];
    for (let at = 0; at < MORE.length; at += 100) {
      appendFileSync(path, MORE.slice(at, at + 100).join(''));
      const { rows, inBlocks } = await indexOf(path);
      looseGames.push(rows.length - inBlocks);
    }
    expect(looseGames.map((count) => count > 99)).toEqual([true, true, false]);
    await expectAsIfNew(path);
  });

  test('do not hide an edit above them that keeps the size', async () => {
    const path = await indexedFile(TEXT);
    writeFileSync(path, TEXT.replace('Player A', 'Player Q') + MORE[0]);
    expect((await expectAsIfNew(path)).rows.join()).toContain('Player Q');
  });

  test.each([
    ['UTF-16', (text) => Buffer.from(text, 'utf16le'), {}],
    [
      'UTF-8 with a mark, where another encoding is asked for',
      (text) => Buffer.from(text),
      { encoding: 'windows-1251' },
    ],
  ])('are read with the rest in %s, which cannot be entered in the middle', async (_, encode, options) => {
    const path = await indexedFile(encode(`\ufeff${TEXT}`), options);
    appendFileSync(path, encode(MORE[0]));
    expect((await expectAsIfNew(path, options)).rows.at(-2)).toContain('Müller');
  });
});

test('a late game is shown without reading the text before it', async () => {
  const path = await indexedFile(
    TEXT + TEXT.replaceAll('Event 3', 'Event 5') + '[White "Last"]\n\n1. e4 {é} *\n',
  );
  const { blocks } = Source.prototype;
  const sources = [];
  Source.prototype.blocks = function () {
    sources.push(this);
    return blocks.call(this);
  };
  try {
    const found = [];
    for await (const game of (await openDatabase(path)).find({ white: 'Last' }))
      found.push(game.children[0].comments.join());
    const read = sources.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
    expect([found, read > 0 && read < TEXT.length / 4]).toEqual([['é'], true]);
  } finally {
    Source.prototype.blocks = blocks;
  }
});

describe('damage', () => {
  async function answersOf(database) {
    const found = [];
    for await (const { number } of database.find({ moves: 'Nf3' })) found.push(number);
    return [await database.explore({ moves: 'Nf3' }), await database.count({ player: 'Player B' }), found];
  }

  function overwrite(path, from, length) {
    const bytes = readFileSync(path);
    writeFileSync(path, bytes.fill(0x55, from, Math.min(bytes.length, from + length)), { flag: 'r+' });
  }

  test('to any tenth of the index changes no answer, and is mended where it is met', async () => {
    const folder = folderWith();
    let mended = 0;
    for (let tenth = 0; tenth < 10; tenth++) {
      emptyCache();
      const path = join(folder, `${tenth}.pgn`);
      writeFileSync(path, TEXT);
      const expected = await answersOf(await openDatabase(path, { jobs: 1 }));
      const [entry] = cached('.index');
      const { size, ino } = statSync(entry);
      const database = await openDatabase(path, { jobs: 1 });
      overwrite(entry, Math.floor((tenth * size) / 10), Math.ceil(size / 10));
      expect(await answersOf(database)).toEqual(expected);
      mended += Number(statSync(entry).ino !== ino);
    }
    expect(mended).toBeGreaterThan(6);
  });

  test('that shows after some games have been given repeats none of them', async () => {
    const path = await indexedFile(TEXT + TEXT);
    const numbers = [];
    for await (const { number } of (await openDatabase(path, { jobs: 1 })).find()) {
      if (numbers.push(number) === 1) overwrite(cached('.index')[0], 0, Infinity);
    }
    expect(numbers).toEqual(Array.from({ length: 2 * (GAMES.length + 30) }, (_, at) => at + 1));
  });

  test('to the stored copies changes no answer, and sound ones are used', async () => {
    const folder = folderWith({ 'a.pgn': TEXT });
    const games = async () => (await (await openDatabase(folder, { jobs: 1 })).explore()).games;
    const expected = await games();
    const [flags] = cached('.flags');
    const { ino } = statSync(flags);
    expect([await games(), statSync(flags).ino]).toEqual([expected, ino]);
    overwrite(flags, 12, 4);
    expect([await games(), statSync(flags).ino === ino]).toEqual([expected, false]);
  });

  test('an index that is deleted while it is in use still answers', async () => {
    const folder = folderWith({ 'a.pgn': TEXT });
    const expected = await answersOf(await openDatabase(folder, { jobs: 1 }));
    const database = await openDatabase(folder, { jobs: 1 });
    rmSync(cacheFolder(), { recursive: true });
    expect(await answersOf(database)).toEqual(expected);
  });
});

test('of two equal copies the first in the files is kept, though only the other file is large', async () => {
  const database = await openDatabase(folderWith({ 'a.pgn': GAMES[7], 'b.pgn': TEXT }), { jobs: 1 });
  const paths = [];
  for await (const { path, tags } of database.find({ unique: true }))
    if (tags.Event === 'Event 3 7') paths.push(path.slice(-5));
  expect(paths).toEqual(['a.pgn']);
});
