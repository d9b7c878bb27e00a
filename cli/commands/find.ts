import type { Query } from '../../core/database/filters/types';
import { EXIT, Failure, usageFailure } from '../../node/files/failure';
import { countGames, findGames } from '../../workspace/questions/search';
import type { Command } from '../command';
import { FILTER_OPTIONS, queryIn } from '../database/filterOptions';
import { writerFor, type GameWriter } from '../database/gameLines';
import { SORT_NAMES, orderIn, orderedGames, type AskedOrder } from '../database/orderedGames';
import { SCAN_OPTIONS, DatabaseScan } from '../database/scan';
import { Split } from '../database/split';
import { drained, stdout } from '../io/output';

/** Each of these three gives the number of games. */
async function printAsFound(
  scan: DatabaseScan,
  query: Query,
  limit: number,
  write: GameWriter,
): Promise<number> {
  let count = 0;
  for await (const hit of findGames(scan, query)) {
    scan.progress.clear();
    stdout.writeText(await write(hit));
    if (++count === limit) break;
  }
  return count;
}

async function printInOrder(
  scan: DatabaseScan,
  query: Query,
  asked: AskedOrder,
  write: GameWriter,
): Promise<number> {
  const { order, spool } = await orderedGames(scan, query, asked, write);
  try {
    for (const number of order) {
      stdout.writeText(spool.textOf(number));
      await drained();
      if (stdout.isClosed) break;
    }
    return order.length;
  } finally {
    spool.close();
  }
}

async function writeSplit(
  scan: DatabaseScan,
  query: Query,
  asked: AskedOrder,
  write: GameWriter,
  split: Split,
): Promise<number> {
  const games = await orderedGames(scan, query, asked, write, (hit) => split.groupOf(hit));
  try {
    if (scan.failureCode)
      throw new Failure('some games are missing, so nothing was written', scan.failureCode);
    if (games.order.length === 0)
      throw new Failure('no game was found, so nothing was written', EXIT.invalid);
    split.write(games);
    return games.order.length;
  } finally {
    games.spool.close();
  }
}

export const find: Command = {
  usage: '[filters] [options] PATH…',
  summary: 'Lists the games that pass all the filters. Positions are sought in variations too.',
  options: {
    ...FILTER_OPTIONS,
    sort: { value: 'KEY', help: `by ${SORT_NAMES.join(', ')}; the least first, and the unknown last` },
    reverse: { help: 'the other way round: with --sort date, the newest first' },
    limit: { value: 'N', help: 'only the first N games' },
    split: { value: 'TAG', help: 'with --out FOLDER: write a PGN file for each value of the tag' },
    count: { help: 'print only the number of games' },
    json: { help: 'print one JSON object for each game: path, line, number, tags' },
    pgn: { help: "print the games' own text, to save as a file" },
    ...SCAN_OPTIONS,
  },
  remarks:
    'Exit codes: 0 found, 1 not found, 64 wrong call,\n65 unusable input, 66 unreadable file, 73 --out cannot be written.',
  async run(args) {
    if (['count', 'json', 'pgn'].filter((name) => args.has(name)).length > 1)
      throw usageFailure('give only one of --count, --json and --pgn');
    const asked = orderIn(args);
    const split = Split.in(args);
    const query = await queryIn(args);
    const scan = new DatabaseScan('find', args, !args.has('count'));
    const write = writerFor(scan, args, query.patterns.at(0));
    let count: number;
    if (args.has('count')) {
      count = await countGames(scan, query, asked.limit);
      if (scan.hasAnswer) stdout.line(String(count));
    } else if (split) count = await writeSplit(scan, query, asked, write, split);
    else if (asked.sorting || asked.isReversed) count = await printInOrder(scan, query, asked, write);
    else count = await printAsFound(scan, query, asked.limit, write);
    return scan.failureCode || (count > 0 ? EXIT.ok : EXIT.invalid);
  },
};
