import fc from 'fast-check';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { doJob as check } from '../../../cli/batch/jobs';
import { GameRecordReader } from '../../../core/chess/convert/gameRecord';
import { MainLineReader } from '../../../core/chess/convert/mainLine';
import { formatPgn } from '../../../core/chess/pgn/format';
import { visitPgn } from '../../../core/chess/pgn/read/reader';
import { gamesIn } from '../../../core/chess/chessbase/games';
import { visitGame } from '../../../core/chess/chessbase/visit';
import { Damage, orDamage } from '../../../core/chess/chessbase/bytes';
import { GameTable } from '../../../core/database/table';
import { charsetFor } from '../../../node/chessbase/charset';
import { unpackBlock } from '../../../node/chessbase/unpacking';
import { doJob as index } from '../../../node/database/worker';
import { Omissions } from '../../../node/files/omissions';
import { Source } from '../../../node/files/source';
import { packBlock, writeArchive } from '../../support/chessbase/archive';
import { comment, game, gamesOfPgn, writeBase } from '../../support/chessbase/base';
import { readPath } from '../../support/chessbase/read';
import { folderWith } from '../../support/folder';
import { annotatedGame } from '../../support/games';

const folder = folderWith();

function stored(files) {
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return join(folder, Object.keys(files)[0]);
}

const DANCE = 'Nf3 Nf6 Ng1 Ng8 ';
/** Games of which `check` has something to say, and starts of each kind. */
const UNUSUAL = [
  '1. f3 e5 2. g4 Qh4# 1-0',
  '1. f3 e5 2. g4 Qh4# *',
  `[Date "2020.02.30"]\n\n1. e4 e5 *`,
  `[Date "2020.02.03"]\n\n${DANCE.repeat(5)} 1-0`,
  '[White "Roy, Ann"]\n[Black "Roy, Ann"]\n\n1. e4 *',
  '[WhiteElo "9000"]\n\n1. e4 *',
  '[BlackElo "9000"]\n\n1. e4 *',
  '[EventDate "2020.13.01"]\n\n1. e4 *',
  '1. e4 (1. e4 e5) 1... c5 (1... -- 2. d4) *',
  '[FEN "4k3/8/8/8/8/8/4p3/4K3 w - - 0 9"]\n\n9. Kxe2 1-0',
  '[FEN "r3k2r/1P6/8/8/3pP3/8/8/R3K2R b Kq e3 0 23"]\n\n23... dxe3 24. O-O (24. bxa8=Q+) 24... Rd8 *',
  '[FEN "8/pp6/8/8/8/8/PP6/8 w - - 0 1"]\n\n1-0',
  '[Variant "Chess960"]\n[FEN "1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 w KQkq - 0 1"]\n\n1. O-O O-O-O *',
  '[White "A"]\n[Black "B"]\n[Date "2001.01.01"]\n[Round "1"]\n\n1. d4 d5 1/2-1/2',
];

const TYPES = [2, 3, 4, 5, 7, 9, 0x13, 0x16, 0x17, 0x1c, 0x21, 0x22, 0x24, 0x26, 0x82];
const PIECES = [
  '{',
  '}',
  '\r\n',
  '[',
  ']',
  '"',
  '%',
  '[%clk 0:01:00]',
  '[Event "x"]',
  '1-0',
  ' ',
  'ž',
  '¤',
  'f3',
  ';',
  '\\',
];
const words = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(''));
const place = fc.integer({ min: -1, max: 12 });
const annotation = fc.oneof(
  fc.tuple(place, words, fc.constantFrom(2, 0x82)).map((parts) => comment(...parts)),
  fc.tuple(
    place,
    fc.constantFrom(...TYPES),
    fc.array(fc.oneof(fc.nat(8), fc.nat(255)), { maxLength: 40, size: 'max' }),
  ),
);
const anyGame = fc
  .tuple(
    fc.oneof(annotatedGame, fc.constantFrom(...UNUSUAL)),
    fc.record(
      {
        annotations: fc.array(annotation, { maxLength: 5 }),
        black: fc.tuple(words, words),
        result: fc.nat(8),
        type: fc.constantFrom(1, 1, 1, 3, 0x81),
      },
      { requiredKeys: [] },
    ),
  )
  .map(([pgn, more]) => game(pgn, more));
const anyGames = fc.array(anyGame, { minLength: 1, maxLength: 4 });

const changes = fc.array(fc.tuple(fc.noBias(fc.nat(2 ** 20)), fc.noBias(fc.nat(300))), {
  minLength: 1,
  maxLength: 4,
});

/** Sets some bytes, or cuts the rest off. */
function damaged(bytes, list) {
  return list.reduce((changed, [place, byte]) => {
    const at = place % (changed.length || 1);
    return byte > 280
      ? changed.subarray(0, at)
      : Buffer.from(changed).fill(Math.min(byte, 255), at, Math.min(at + 1, changed.length));
  }, bytes);
}

/** A game's place differs by nature, and a tag's id by what the reader has met before. */
const NOT_COMPARED = 'offset length line column white black event start tags tagName values valueEnds'.split(
  ' ',
);

function withoutPlaces({ columns, heading }) {
  const { count, plies, damaged } = heading;
  const table = new GameTable({ ...heading, columns });
  const games = Array.from({ length: count }, (_, game) => [
    table.tagsOf(game),
    table.setUpOf(game) ?? columns.start[game],
    ...['white', 'black', 'event'].map((name) => table.textOf(columns[name][game])),
  ]);
  return {
    plies,
    damaged,
    games,
    columns: Object.entries(columns).filter(([name]) => !NOT_COMPARED.includes(name)),
  };
}

const findings = ({ games, plies, problems, fingerprints }) => ({
  ...{ games, plies, fingerprints },
  problems: problems.map(({ severity, message }) => `${severity}: ${message}`),
});
const lineOf = ({ position, moves, extras, result, record }) => record ?? { position, moves, extras, result };

/** The text has no error and is in the standard form, and the decoder's own answers are those for the text. */
async function expectOneAnswer(path) {
  const { text, error } = await readPath(path);
  expect(error ?? '').not.toMatch(/undefined|NaN|Invalid|out of (bounds|range)|Cannot read prop|call stack/);
  if (text === '') return;
  expect(formatPgn(text).edits).toEqual([]);
  const asText = { language: 'pgn', options: {}, text, texts: [text] };
  expect(check(asText).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  const batches = [];
  for await (const batch of new Source(path).batches()) batches.push(structuredClone(batch));
  // Damage may add a base to an archive, with a batch of its own.
  if (batches.length !== 1) return;
  const [batch] = batches;
  expect(findings(await check({ batch, options: {} }))).toEqual(findings(check(asText)));
  expect(withoutPlaces(await index({ batch }))).toEqual(withoutPlaces(await index(asText)));
  for (const Reader of [MainLineReader, GameRecordReader]) {
    const games = gamesIn(batch, await charsetFor(undefined), new Omissions());
    expect(Array.from(games, (each) => lineOf(visitGame(each, new Reader())))).toEqual(
      Array.from(
        visitPgn(text, {}, () => new Reader()),
        lineOf,
      ),
    );
  }
}

test('a game comes back with its moves and variations, in every encoding', async () => {
  const treeOf = ({ move, children }) => [move, children.map(treeOf)];
  await fc.assert(
    fc.asyncProperty(annotatedGame, fc.constantFrom(0, 4, 5), async (pgn, mode) => {
      const { text, error } = await readPath(stored(writeBase([game(pgn, { mode })])));
      expect([error, ...Array.from(gamesOfPgn(text), ({ root }) => treeOf(root))]).toEqual([
        undefined,
        treeOf(game(pgn).root),
      ]);
    }),
  );
});

test('the decoder and its text give the same answers', async () => {
  await expectOneAnswer(stored(writeBase(UNUSUAL.map((pgn) => game(pgn)))));
  await fc.assert(fc.asyncProperty(anyGames, (games) => expectOneAnswer(stored(writeBase(games)))));
});

test('a damaged base gives only sound games', async () => {
  const name = fc.constantFrom(...'hhggggaapptjcs').map((letter) => `base.cb${letter}`);
  await fc.assert(
    fc.asyncProperty(anyGames, name, changes, (games, name, list) => {
      const files = writeBase(games);
      return expectOneAnswer(stored({ ...files, [name]: damaged(files[name], list) }));
    }),
  );
});

test('a damaged archive gives only sound games', async () => {
  await fc.assert(
    fc.asyncProperty(anyGames, fc.nat(3), changes, (games, method, list) =>
      expectOneAnswer(stored({ 'a.cbv': damaged(writeArchive(writeBase(games), { method }), list) })),
    ),
  );
});

test('a block unpacks to what was packed, and a damaged one to little or nothing', () => {
  const runs = fc.array(fc.tuple(fc.nat(5), fc.oneof(fc.nat(3), fc.nat(300))), {
    minLength: 1,
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(runs, fc.nat(3), changes, (list, method, faults) => {
      const bytes = Uint8Array.from(list.flatMap(([byte, more]) => Array(more + 1).fill(51 * byte)));
      const block = Uint8Array.from(packBlock(bytes, method));
      expect(Buffer.compare(unpackBlock(block), bytes)).toBe(0);
      const other = orDamage(() => unpackBlock(damaged(block, faults)));
      expect(other instanceof Damage || other.length <= 2 ** 16).toBe(true);
    }),
  );
});
