import type { ChessOptions } from '../../core/chess/steps/language';
import { asPgn } from '../../core/database/extraction';
import type { Pattern } from '../../core/database/patterns';
import { occurrencesIn } from '../../core/database/places';
import { headingOf, resultOf } from '../../core/database/rows';
import { gameNumberOf, originOf } from '../../core/database/segment';
import { locator, placeIn } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import { EXIT, usageFailure } from '../../node/files/failure';
import type { DiskSegment } from '../../workspace/disk/diskCollection';
import type { Hit } from '../../workspace/questions/collection';
import { countGames, findGames } from '../../workspace/questions/search';
import { readingOptions } from '../chess/options';
import type { Arguments, Command } from '../command';
import { FILTER_OPTIONS, queryIn } from '../database/filterOptions';
import { placeOf } from '../database/place';
import { SCAN_OPTIONS, DatabaseScan } from '../database/scan';
import { stdout } from '../io/output';
import { json } from '../report';

type DiskGame = Hit<DiskSegment>;
type GamePrinter = (hit: DiskGame) => void | Promise<void>;

function printPlace(place: string, words: readonly unknown[]): void {
  stdout.line(printable(`${place}: ${words.filter(Boolean).join('  ')}`));
}

function printHeading(hit: DiskGame): void {
  const { title, details } = headingOf(hit.segment.table, hit.game);
  printPlace(placeOf(hit), [title, ...details]);
}

function printRecord({ segment, game }: DiskGame): void {
  const tags = Object.fromEntries(segment.table.tagsOf(game).map(({ name, value }) => [name, value]));
  const line = originOf(segment, game).line + 1;
  stdout.line(json({ path: segment.file.path, line, number: gameNumberOf(segment, game), tags }));
}

function movePrinter(scan: DatabaseScan, pattern: Pattern, options: ChessOptions): GamePrinter {
  return async (hit) => {
    const { segment, game } = hit;
    const text = await scan.textOf(hit);
    const place = locator(text);
    for (const found of occurrencesIn(segment.file.language.id, text, options, pattern)) {
      const { span, move = 'at the start', isInVariation, title } = found;
      const words = [move, isInVariation && '(variation)', title];
      printPlace(placeOf(hit, placeIn(originOf(segment, game), place(span.start))), words);
    }
  };
}

function printerFor(scan: DatabaseScan, args: Arguments, pattern: Pattern | undefined): GamePrinter {
  const options = readingOptions(args);
  if (args.has('json')) return printRecord;
  const printsGames = args.has('pgn') || /\.pgn$/i.test(args.text('out') ?? '');
  if (!printsGames) return pattern ? movePrinter(scan, pattern, options) : printHeading;
  return async (hit) => {
    const { file, table } = hit.segment;
    stdout.writeText(asPgn(file.language.id, await scan.textOf(hit), options, resultOf(table, hit.game)));
  };
}

export const find: Command = {
  usage: '[filters] [options] PATH…',
  summary: 'Lists the games that pass all the filters. Positions are sought in variations too.',
  options: {
    ...FILTER_OPTIONS,
    limit: { value: 'N', help: 'stop after N games, and read no further' },
    count: { help: 'print only the number of games' },
    json: { help: 'print one JSON object for each game: path, line, number, tags' },
    pgn: { help: "print the games' own text, to save as a file" },
    ...SCAN_OPTIONS,
  },
  remarks:
    'Exit codes: 0 found, 1 not found, 64 wrong call,\n65 unusable input, 66 unreadable file, 73 --out cannot be written.',
  async run(args) {
    const query = queryIn(args);
    if (['count', 'json', 'pgn'].filter((name) => args.has(name)).length > 1)
      throw usageFailure('give only one of --count, --json and --pgn');
    const scan = new DatabaseScan('find', args, !args.has('count'));
    const limit = args.integer('limit', 1) ?? Infinity;
    let count = 0;
    if (args.has('count')) {
      count = await countGames(scan, query, limit);
      if (scan.hasAnswer) stdout.line(String(count));
    } else {
      const print = printerFor(scan, args, query.patterns.at(0));
      for await (const hit of findGames(scan, query)) {
        scan.progress.clear();
        await print(hit);
        if (++count === limit) break;
      }
    }
    return scan.failureCode || (count > 0 ? EXIT.ok : EXIT.invalid);
  },
};
