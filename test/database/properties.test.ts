import { mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openDatabase } from '../../library/index';
import { folderWith } from '../support/folder';
import { materialIn, modelGame, piecesIn, scan, scanMoves } from '../support/plainScan';
import { scaledRuns } from '../support/runs';

/** In the order in which a folder is searched. */
const NAMES = ['a.pgn', 'b/c.pgn', 'b/d/e.pgn.gz', 'f.pgn'];
/** Every file is padded to this, so it is cached, and no edit changes its size. */
const SIZE = 20_000;

const pick = fc.noBias(fc.nat(9999));
const sometimes = (arbitrary) => fc.oneof(fc.constant(undefined), fc.constant(undefined), arbitrary);
const name = fc.constantFrom(...NAMES);
const edit = fc.oneof(
  { weight: 4, arbitrary: fc.record({ write: name, games: fc.array(pick, { maxLength: 9, size: 'max' }) }) },
  { weight: 1, arbitrary: fc.record({ remove: name }) },
  { weight: 1, arbitrary: fc.record({ move: name, to: name }) },
);
const question = fc.record({
  player: sometimes(fc.constantFrom('tal', 'reti')),
  white: sometimes(sometimes(fc.constantFrom('tal', 'talla'))),
  since: sometimes(sometimes(fc.constantFrom(1960, 1961))),
  result: sometimes(sometimes(fc.constantFrom('1-0', '*'))),
  unique: fc.boolean(),
  kind: fc.constantFrom('fen', 'fen', 'pieces', 'material'),
  place: pick,
});

function apply(folder, model, stock, { write, games, remove, move, to }) {
  const pathOf = (file) => {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    return join(folder, file);
  };
  if (write) {
    model[write] = games.map((at) => stock[at % stock.length]);
    const text = model[write].map((game) => game.text).join('');
    const bytes = Buffer.concat([Buffer.from(text)], SIZE).fill('\n', Buffer.byteLength(text));
    writeFileSync(pathOf(write), write.endsWith('.gz') ? gzipSync(bytes, { level: 0 }) : bytes);
    utimesSync(pathOf(write), 1e9, 1e9);
  } else if (remove) {
    rmSync(pathOf(remove), { force: true });
    model[remove] = undefined;
  } else if (model[move] && move !== to && ![move, to].some((each) => each.endsWith('.gz'))) {
    renameSync(pathOf(move), pathOf(to));
    [model[to], model[move]] = [model[move], undefined];
  }
}

test('the index answers as a plain scan does, through edits that keep size and date', async () => {
  const stocks = fc.array(modelGame, { minLength: 6, maxLength: 6 });
  const steps = fc.array(fc.tuple(edit, fc.array(question, { minLength: 3, maxLength: 3 })), {
    minLength: 5,
    maxLength: 5,
  });
  let found = 0;
  const property = fc.asyncProperty(stocks, steps, async (stock, list) => {
    const [folder, model] = [folderWith(), {}];
    const lasting = await openDatabase([folder]);
    const positions = stock.flatMap((game) => [
      ...game.positions.slice(0, 6),
      ...game.positions.slice(-3),
      ...game.aside,
    ]);
    for (const [change, questions] of list) {
      apply(folder, model, stock, change);
      const games = NAMES.flatMap((file) =>
        (model[file] ?? []).map((game, at) => ({ ...game, place: `${join(folder, file)} ${at + 1}` })),
      );
      // The one holds its tables in memory, and the other takes them from the cache.
      for (const database of [lasting, await openDatabase([folder])]) {
        for (const { kind, place, ...tags } of questions) {
          const fen = positions[place % positions.length];
          const pieces =
            piecesIn(fen)
              .filter((_, at) => (at + place) % 5 === 0)
              .join(' ') || undefined;
          const filters = { ...tags, [kind]: { fen, pieces, material: materialIn(fen) }[kind] };
          const places = [];
          for await (const { path, number } of database.find(filters)) places.push(`${path} ${number}`);
          expect(places).toEqual(scan(games, filters).map((game) => game.place));
          expect(await database.explore({ ...filters, fen })).toMatchObject(
            scanMoves(games, { ...filters, fen }),
          );
          found += places.length;
        }
      }
    }
  });
  const runs = scaledRuns(25);
  await fc.assert(property, runs);
  expect(found).toBeGreaterThan(12 * runs.numRuns);
});
