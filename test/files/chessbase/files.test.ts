import { closeSync, openSync, readdirSync, symlinkSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Source } from '../../../node/files/source';
import { framed, packBlock, writeArchive } from '../../support/chessbase/archive';
import { game, packedDate, writeBase } from '../../support/chessbase/base';
import { big, little } from '../../support/chessbase/moves';
import { readBase, readFiles, readPath } from '../../support/chessbase/read';
import { folderWith } from '../../support/folder';

const by = (white, more) => game(`[White "${white}"]\n\n1. e4 {A note by ${white}} e5 *`, more);
const THREE = ['A', 'B', 'C'].map((white) => by(white));
const MANY = Array.from({ length: 300 }, (_, at) => by(`Player ${at}`));
const without = (files, name) => Object.fromEntries(Object.entries(files).filter(([each]) => each !== name));
const cut = (files, name, bytes) => ({ ...files, [name]: files[name].subarray(0, -bytes) });

const FULL = game(
  `[Event "Olympiad"] [Site "Nice"] [Date "1974.06.??"] [Round "3.2"] [White "Hübner, Robert"] [Black "Roy, A"]
  [ECO "E99"] [WhiteElo "2600"] [BlackElo "1500"] [Annotator "Ann"] [EventDate "1974.06.06"] [SourceTitle "CBM 1"]
  [Source "ChessBase"] [WhiteTeam "Köln"] [BlackTeam "Paris"]\n\n1. e4 1-0`,
  {
    tournament: [0x44, 1, 49, 0, 15, 0, 9],
    source: [...little(packedDate('1987.01.02'), 4), ...little(packedDate('1999.??.??'), 4), 2, 1],
    teamFields: [2, 0, 0, 0, 0, 0, 0, 0, 0, 53],
    title: 'Beratung',
  },
);

describe('tags', () => {
  test('are those that ChessBase exports, in its order', async () => {
    expect(Object.entries((await readBase(FULL)).tags[0]).map((tag) => tag.join('='))).toEqual(
      `Event=Olympiad;Site=Nice;Date=1974.06.??;Round=3.2;White=Hübner, Robert;Black=Roy, A.;Result=1-0;ECO=E99
      WhiteElo=2600;BlackElo=1500;Annotator=Ann;PlyCount=1;EventDate=1974.06.06;EventType=team-swiss (rapid)
      EventRounds=9;EventCountry=FRA;EventCategory=15;SourceTitle=CBM 1;Source=ChessBase;SourceDate=1987.01.02
      SourceVersion=2;SourceVersionDate=1999.??.??;SourceQuality=1;WhiteTeam=Köln 2;BlackTeam=Paris 2
      WhiteTeamCountry=GER;BlackTeamCountry=GER;GameTitle=Beratung`.split(/;|\n */),
    );
  });

  test('that are empty are unknown or left out', async () => {
    expect((await readBase(game('*'))).text).toBe(
      '[Event "?"]\n[Site "?"]\n[Date "????.??.??"]\n[Round "?"]\n[White "?"]\n[Black "?"]\n[Result "*"]\n[PlyCount "0"]\n\n*\n',
    );
  });

  test('tell a forfeit', async () => {
    const { tags } = await readBase(...[0, 1, 4, 6, 7].map((result) => game('*', { result })));
    expect(tags.map(({ Result, Termination = '' }) => Result + Termination)).toEqual([
      '0-1',
      '1/2-1/2',
      '0-1forfeit',
      '1-0forfeit',
      '0-0forfeit',
    ]);
  });

  test('read a UTF-8 name, even one that its field cuts within a letter', async () => {
    const names = [[Buffer.from('Таль'), Buffer.from('aМихаилНехемьевич')], ['x'.repeat(29) + 'é']];
    const { whites } = await readBase(...names.map((white) => game('*', { white })));
    expect(whites).toEqual(['Таль, aМихаилНех', `${'x'.repeat(29)}é`]);
  });
});

describe('a base', () => {
  test('of the 1990s, or with short extended headers, gives what it has', async () => {
    const old = await readFiles(writeBase([FULL, by('B')], { isOld: true }));
    expect([old.error, old.moves[1]]).toEqual([undefined, '1. e4 {A note by B} 1... e5 *']);
    expect(Object.keys(old.tags[0]).slice(-2)).toEqual(['EventCategory', 'SourceTitle']);
    const { tags } = await readFiles(writeBase([FULL, FULL], { extensionBytes: 8 }));
    expect([tags[1].BlackTeam, tags[1].GameTitle]).toEqual(['Paris 2', undefined]);
  });

  test('is found whatever the case of its names, and through a link', async () => {
    const names = Object.entries(writeBase(THREE)).map(([name, bytes], at) => [
      at % 2 ? name.replace('base', 'Base') : name.toUpperCase(),
      bytes,
    ]);
    const link = join(folderWith(), 'link.cbh');
    symlinkSync(join(folderWith(Object.fromEntries(names)), 'BASE.CBH'), link);
    expect(await readPath(link)).toEqual(await readBase(...THREE));
  });

  test.skipIf(process.platform === 'win32')('may have its games past 4 GB', async () => {
    const gap = 2 ** 32 + 1000;
    const files = writeBase(THREE, { gap });
    const folder = folderWith(files);
    for (const name of ['base.cbg', 'base.cba']) {
      const file = openSync(join(folder, name), 'w');
      writeSync(file, files[name], 0, files[name].length, gap);
      closeSync(file);
    }
    expect(await readPath(join(folder, 'base.cbh'))).toEqual(await readBase(...THREE));
    writeFileSync(join(folder, 'base.cbj'), writeBase(THREE)['base.cbj']);
    expect((await readPath(join(folder, 'base.cbh'))).error).toContain('game 1: base.cbg is over 4 GB, and');
  });

  test('counts its deleted games, guiding texts and other encodings', async () => {
    const others = [{ type: 0x81 }, { type: 3 }, { type: 3 }, { mode: 8 }];
    const { whites, leftOut, error } = await readBase(...others.map((more) => by('X', more)), by('A'));
    expect([whites, error]).toEqual([['A'], undefined]);
    expect(leftOut).toBe('1 deleted game, 2 guiding texts, 1 game in a rare move encoding');
  });

  const files = writeBase(THREE);
  test.each([
    ['base.cbg, which holds the moves, is missing', without(files, 'base.cbg'), ''],
    ['base.cbh does not start as a ChessBase base does', { ...files, 'base.cbh': '1. e4 *'.repeat(9) }, ''],
    ['base.cbh does not start as a ChessBase base does', { ...files, 'base.cbh': '' }, ''],
    ['base.cbp: it is missing, so games lack their players', without(files, 'base.cbp'), '???'],
    ['base.cba: it is missing, so games lack their annotations', without(files, 'base.cba'), 'ABC'],
    ['base.cbh: it is cut short, after 2 of its 3 games', cut(files, 'base.cbh', 1), 'AB'],
    ['game 3: base.cbg ends too soon', cut(files, 'base.cbg', 1), 'AB'],
    ['game 3: it lacks its annotations, as base.cba ends too soon', cut(files, 'base.cba', 1), 'ABC'],
    ['base.cbp: it is damaged or cut short, so games lack their players', cut(files, 'base.cbp', 20), 'AB?'],
    ['base.cbj: it is damaged or cut short, so games may lack their teams', cut(files, 'base.cbj', 1), 'ABC'],
    ['game 2: its header is damaged', writeBase([by('A'), by('B', { type: 0 })]), 'A'],
  ])('says "%s", and gives its sound games', async (cause, damaged, names) => {
    const { whites, error } = await readFiles(damaged);
    expect([whites.join(''), error?.replace(/^.*?: /, '')]).toEqual([names, cause]);
  });

  test("does not give one game another's annotations", async () => {
    const headers = Buffer.from(files['base.cbh']);
    headers.copy(headers, 2 * 46 + 5, 46 + 5, 46 + 9);
    const { moves, error } = await readFiles({ ...files, 'base.cbh': headers });
    expect([moves[1], error]).toEqual([
      '1. e4 e5 *',
      expect.stringContaining('game 2: it lacks its annotations'),
    ]);
  });

  test('with a stretch of noise that claims huge records still gives the games after it', async () => {
    const noisy = writeBase([...MANY, game('[White "Last"]\n\n*', { spareBytes: Array(2_000_000).fill(0) })]);
    for (let number = 1; number <= MANY.length; number++)
      noisy['base.cbg'].set(big(1_900_000, 4), noisy['base.cbh'].readUInt32BE(46 * number + 1));
    const { whites, error } = await readFiles(noisy);
    expect([whites, error]).toEqual([
      ['Last'],
      expect.stringMatching(/game 1: its moves are damaged;.* 295 more$/),
    ]);
  });

  test('whose games are all one huge record is refused', async () => {
    const huge = writeBase([game('*', { spareBytes: Array(2_000_000).fill(0) }), ...MANY]);
    for (let number = 2; number <= MANY.length; number++) huge['base.cbh'].set(big(26, 4), 46 * number + 1);
    expect((await readFiles(huge)).error).toBe('cannot read base.cbh: the games of base.cbh overlap');
  });

  test('that changes while it is read says so', async () => {
    const folder = folderWith(writeBase([...MANY, ...MANY, ...MANY]));
    const read = async () => {
      for await (const block of new Source(join(folder, 'base.cbh')).blocks())
        writeFileSync(join(folder, 'base.cbs'), block);
    };
    await expect(read()).rejects.toThrow('it changed while it was being read');
  });

  test.skipIf(process.platform !== 'linux')('leaves no file open, however its reading ends', async () => {
    const path = join(folderWith(writeBase(MANY)), 'base.cbh');
    const before = readdirSync('/proc/self/fd').length;
    for await (const block of new Source(path).blocks()) if (block) break;
    await readFiles(without(files, 'base.cbg'));
    expect(readdirSync('/proc/self/fd').length).toBeLessThanOrEqual(before);
  });
});

describe('an archive', () => {
  const files = writeBase(MANY);
  const readArchive = (bytes) => readFiles({ 'a.cbv': bytes });

  test.each([0, 1, 2, 3])('packed by method %i reads as its base does', async (method) => {
    const options = { method, blockBytes: 4096, entryBytes: method === 0 ? 149 : 173 };
    expect(await readArchive(writeArchive(files, options))).toEqual(await readFiles(files));
  });

  test('gives all its bases, and its names are never paths', async () => {
    const bases = ['..\\..\\one', '/tmp/two', 'lame'].map((name) =>
      writeBase([by(name.slice(-3))], { name }),
    );
    const all = without(Object.assign({ 'notes.pgn': Buffer.from('*') }, ...bases), 'lame.cbg');
    const folder = folderWith({ 'deep/er/a.cbv': writeArchive(all) });
    const { whites, leftOut, error } = await readPath(join(folder, 'deep/er/a.cbv'));
    expect([whites, leftOut]).toEqual([['one', 'two'], '1 database in another format']);
    expect(error).toContain('the base lame: lame.cbg, which holds the moves, is missing');
    expect(readdirSync(folder, { recursive: true })).toHaveLength(3);
  });

  test('with a damaged block loses only what that holds', async () => {
    const bytes = writeArchive(files, { method: 0, blockBytes: 1024 });
    bytes[bytes.indexOf(files['base.cbg'].subarray(0, 100)) + 50] ^= 1;
    const { whites, error } = await readArchive(bytes);
    expect([whites[0], whites.at(-1)]).toEqual(['Player 143', 'Player 299']);
    expect(error).toContain('game 1: part of base.cbg has a wrong checksum');
  });

  test('that is cut short gives the games that are left', async () => {
    const { 'base.cbg': moves, ...rest } = files;
    const bytes = writeArchive({ ...rest, 'base.cbg': moves }, { method: 0, blockBytes: 1024 });
    const { whites, error } = await readArchive(bytes.subarray(0, -10));
    expect([whites.length, error]).toEqual([
      288,
      expect.stringContaining('game 289: base.cbg ends too soon'),
    ]);
  });

  const zeros = framed(packBlock(Buffer.alloc(61_440), 1));
  const endless = framed([
    1,
    ...Array(100)
      .fill([255, 255, ...Array(16).fill([0x1f, 255, 0]).flat()])
      .flat(),
  ]);
  const withMoves = (packed, size) => writeArchive({ ...files, 'base.cbg': { packed, size } });
  test.each([
    ['it is no ChessBase archive', Buffer.from('[Event "?"]\n\n1. e4 *')],
    ['it is no ChessBase archive', Buffer.alloc(0)],
    ['it is cut short, within its list of files', writeArchive(files).subarray(0, 500)],
    ['it holds no .cbh base', writeArchive({ 'a.ini': Buffer.from('x') })],
    ['it holds a.2cbh, and only a .cbh base is read', writeArchive({ 'a.2cbh': Buffer.from('x') })],
    [
      'base.cbg unpacks to over 200 times its size',
      withMoves(Buffer.concat(Array(1000).fill(zeros)), 61_440_000),
    ],
    ['part of base.cbg does not unpack', withMoves(endless, 60_000)],
    ['part of base.cbg does not unpack', withMoves(framed([1, 0, 0x80, 0x30, 0]), 3000)],
    ['part of base.cbg unpacks to a wrong length', withMoves(zeros, 3000)],
  ])('says "%s"', async (cause, bytes) => {
    expect(await readArchive(bytes)).toMatchObject({ text: '', error: expect.stringContaining(cause) });
  });
});
