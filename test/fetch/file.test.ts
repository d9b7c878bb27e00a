// The file that games are added to, as people save it and as others change it.
import iconv from 'iconv-lite';
import { chmodSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { applyEdits } from '../../core/text/edits';
import { AtomicFile } from '../../node/files/atomicFile';
import { unwritable } from '../../node/files/failure';
import { chapter, lichessGame, lichessGames, numbersIn, trouble } from '../support/sites';
import { range, useSites } from './fetching';

const world = useSites();
const ANN = 'lichess:ann_r';
const [ONE, TWO] = lichessGames(2).map(({ pgn }) => pgn);

const SAVINGS = [
  ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
  ['a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['Windows-1252', (text) => iconv.encode(text, 'windows-1252')],
  ['UTF-16', (text) => iconv.encode(text, 'utf-16le', { addBOM: true })],
];

test.each(SAVINGS)('a file with %s and no final line break is added to in its own way', async (_, saved) => {
  world.lichess.games = lichessGames(2);
  writeFileSync(world.path, saved(ONE));
  await world.fetch(ANN);
  expect(readFileSync(world.path)).toEqual(saved(`${ONE}\n\n${TWO}\n`));
});

test.each(SAVINGS)(
  'a chapter in a long file with %s is replaced, and all else keeps its bytes',
  async (_, saved) => {
    const others = `${ONE.replace('c4', 'c4 { Très bien }')}\n\n`.repeat(400);
    world.lichess.studies.study001 = [chapter('chapter1', '1. e4 { é }')];
    await world.fetch('lichess.org/study/study001');
    world.edit((text) => saved(`${others}${text}\n${others}`));
    world.lichess.studies.study001 = [chapter('chapter1', '1. d4 { à }')];
    await world.fetch('lichess.org/study/study001');
    const path = join(world.folder, 'fresh.pgn');
    await world.fetch('lichess.org/study/study001', { path });
    expect(readFileSync(world.path).equals(saved(`${others}${readFileSync(path, 'utf8')}\n${others}`))).toBe(
      true,
    );
  },
);

test('a letter that an 8-bit file lacks is not lost', async () => {
  world.lichess.games = [lichessGame(1), lichessGame(2, { Event: 'Турнир' })];
  writeFileSync(world.path, ONE, 'latin1');
  await world.fetch(ANN);
  expect(world.text()).toContain('[Event "Турнир"]');
});

test('half a game that another program left at the end is completed', async () => {
  world.lichess.games = lichessGames(2);
  for (let length = ONE.indexOf('1. d4'); length < ONE.indexOf('Nc3'); length += 3) {
    writeFileSync(world.path, ONE.slice(0, length));
    await world.fetch(ANN);
    expect(world.text().replace(/\s+/g, ' '), ONE.slice(0, length)).toBe(
      `${ONE} ${TWO} `.replace(/\s+/g, ' '),
    );
  }
});

test.each([
  ['letter.txt', /holds text, but no game/],
  ['link.pgn', /holds text, but no game/],
  ['games.pgn.gz', /plain PGN file/],
  ['games.epd', /plain PGN file/],
  ['game.chess', /plain PGN file/],
  ['.', /not a plain file/],
])('%s is refused before anything is asked', async (name, reason) => {
  writeFileSync(join(world.folder, 'letter.txt'), 'Dear Ann,\n');
  symlinkSync('letter.txt', join(world.folder, 'link.pgn'));
  expect((await world.fetch(ANN, { path: join(world.folder, name) })).failure.message).toMatch(reason);
  expect(world.lichess.requests).toEqual([]);
});

test('games are saved while the site stalls, and a note written meanwhile stays', async () => {
  world.lichess.games = lichessGames(2);
  let goOn;
  world.lichess.troubles.push((response, { body }) => {
    response.write(body.subarray(0, -20));
    goOn = () => response.end(body.subarray(-20));
  });
  const fetching = world.fetch(ANN);
  await expect.poll(world.numbers).toEqual([1]);
  world.edit((text) => text.replace('c4', 'c4 { Mine }'));
  goOn();
  await fetching;
  expect(world.text()).toBe(`${ONE.replace('c4', 'c4 { Mine }')}\n\n${TWO}\n`);
});

test('on Windows, a file that is being read is tried again', async () => {
  world.lichess.games = lichessGames(1);
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  vi.spyOn(AtomicFile.prototype, 'commit').mockImplementation(function () {
    if (this.path !== world.path) return this.discard();
    vi.mocked(this.commit).mockRestore();
    throw unwritable(this.path, { code: 'EPERM' });
  });
  await world.fetch(ANN).finally(vi.restoreAllMocks);
  expect(world.numbers()).toEqual([1]);
});

test('a save that fails ends the fetch at once, and says why', async () => {
  world.lichess.games = lichessGames(3);
  writeFileSync(world.path, ONE);
  world.lichess.troubles.push((...args) => {
    chmodSync(world.path, 0o444);
    trouble.stallAt(-20)(...args);
  });
  const report = await world.fetch(ANN, { patience: 3_600_000 });
  expect(report).toMatchObject({ added: 0, failure: { message: expect.stringMatching(/read-only$/) } });
});

test('fetches at once write each game once', async () => {
  world.lichess.games = lichessGames(50);
  const reports = await Promise.all([ANN, ANN, 'lichess:rival7'].map((source) => world.fetch(source)));
  expect(world.numbers().sort((a, b) => a - b)).toEqual(range(1, 50));
  expect(reports.reduce((sum, { added }) => sum + added, 0)).toBe(50);
  expect(readdirSync(world.folder)).toEqual(['games.pgn']);
});

test('cancelling keeps what has come', async () => {
  world.lichess.games = lichessGames(3);
  world.lichess.troubles.push(trouble.stallAt(-20));
  const controller = new AbortController();
  const onProgress = (text) => text.startsWith('game 2') && controller.abort();
  const report = await world.fetch(ANN, { signal: controller.signal, onProgress });
  expect(report).toMatchObject({
    lines: ['Added 2 games to games.pgn', 'Fetch again to go on'],
    failure: undefined,
  });
  expect(world.numbers()).toEqual([1, 2]);
});

test('unsaved text takes the games in place of the disk, even if it is typed in at the last moment', async () => {
  world.lichess.games = lichessGames(3);
  writeFileSync(world.path, ONE);
  let text = TWO;
  let version = 1;
  const unsaved = () => ({
    version: String(version),
    text: () => text,
    async edit(edits) {
      const isStale = version++ === 1;
      text = isStale ? `{ Typed }\n${text}` : applyEdits(text, edits);
      return !isStale;
    },
  });
  await world.fetch(ANN, { unsaved });
  expect([world.text(), numbersIn(text)]).toEqual([ONE, [2, 3, 1]]);
  expect(text).toContain(`{ Typed }\n${TWO}\n\n[`);
});
