import type { ChessOptions } from '../../core/chess/steps/language';
import { asPgn } from '../../core/database/extraction';
import { gamesWith } from '../../core/database/flags';
import type { Pattern } from '../../core/database/patterns';
import { occurrencesIn } from '../../core/database/places';
import { headingOf, resultOf } from '../../core/database/rows';
import { gameNumberOf, originOf } from '../../core/database/segment';
import { selectorFor } from '../../core/database/selector';
import { locator, placeIn, type LineColumn } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import type { FileRun } from '../../node/database/selection';
import { EXIT, usageFailure } from '../../node/files/failure';
import { readingOptions } from '../chess/options';
import type { Arguments, Command } from '../command';
import { FILTER_OPTIONS, queryIn } from '../database/filterOptions';
import { PASS_OPTIONS, Pass } from '../database/pass';
import { stdout } from '../io/output';
import { json } from '../report';

type GamePrinter = (run: FileRun, game: number) => void | Promise<void>;

function printPlace({ file }: FileRun, { line, column }: LineColumn, words: readonly unknown[]): void {
  stdout.line(printable(`${file.path}:${line + 1}:${column + 1}: ${words.filter(Boolean).join('  ')}`));
}

function printHeading(run: FileRun, game: number): void {
  const { title, details } = headingOf(run.table, game);
  printPlace(run, originOf(run, game), [title, ...details]);
}

function printRecord(run: FileRun, game: number): void {
  const tags = Object.fromEntries(run.table.tagsOf(game).map(({ name, value }) => [name, value]));
  const [line, number] = [originOf(run, game).line + 1, gameNumberOf(run, game)];
  stdout.line(json({ path: run.file.path, line, number, tags }));
}

function movePrinter(pass: Pass, pattern: Pattern, options: ChessOptions): GamePrinter {
  return async (run, game) => {
    const text = await pass.textOf(run, game);
    const place = locator(text);
    for (const found of occurrencesIn(run.file.language.id, text, options, pattern)) {
      const { span, move = 'at the start', isInVariation, title } = found;
      printPlace(run, placeIn(originOf(run, game), place(span.start)), [
        move,
        isInVariation && '(variation)',
        title,
      ]);
    }
  };
}

function printerFor(pass: Pass, args: Arguments, pattern: Pattern | undefined): GamePrinter | undefined {
  const options = readingOptions(args);
  if (['count', 'json', 'pgn'].filter((name) => args.has(name)).length > 1)
    throw usageFailure('give only one of --count, --json and --pgn');
  if (args.has('count')) return undefined;
  if (args.has('json')) return printRecord;
  const printsGames = args.has('pgn') || /\.pgn$/i.test(args.text('out') ?? '');
  if (!printsGames) return pattern ? movePrinter(pass, pattern, options) : printHeading;
  return async (run, game) =>
    stdout.writeText(
      asPgn(run.file.language.id, await pass.textOf(run, game), options, resultOf(run.table, game)),
    );
}

export const find: Command = {
  usage: '[filters] [options] PATH…',
  summary: 'Lists the games that pass all the filters. Positions are sought in variations too.',
  options: {
    ...FILTER_OPTIONS,
    count: { help: 'print only the number of games' },
    json: { help: 'print one JSON object for each game: path, line, number, tags' },
    pgn: { help: "print the games' own text, to save as a file" },
    ...PASS_OPTIONS,
  },
  remarks:
    'Exit codes: 0 found, 1 not found, 64 wrong call,\n65 unusable input, 66 unreadable file, 73 --out cannot be written.',
  async run(args) {
    const query = queryIn(args);
    const pass = new Pass('find', args);
    const print = printerFor(pass, args, query.patterns.at(0));
    let count = 0;
    for await (const run of pass.selected(selectorFor(query, 'listing'), print !== undefined)) {
      const games = gamesWith(run.flags);
      count += games.length;
      if (!print || games.length === 0) continue;
      pass.progress.clear();
      for (const game of games) await print(run, game);
    }
    if (!print && pass.hasAnswer) stdout.line(String(count));
    return pass.failureCode || (count > 0 ? EXIT.ok : EXIT.invalid);
  },
};
