import { writeSanLine } from '../../core/chess/pgn/write/writer';
import { positionKey } from '../../core/chess/rules/key';
import { NO_MOVE } from '../../core/chess/rules/move';
import { WHITE } from '../../core/chess/rules/piece';
import { writeNumberedSan, writeSan } from '../../core/chess/rules/san';
import { subjectOf } from '../../core/database/explorer';
import { moveWithCode } from '../../core/database/moveCodes';
import { headingOf } from '../../core/database/rows';
import { gameNumberOf, originOf } from '../../core/database/run';
import { Selector, nameTest } from '../../core/database/selector';
import { departureOf, type Departure } from '../../core/repertoire/departure';
import { printable } from '../../core/text/printable';
import { usageFailure } from '../../node/files/failure';
import type { Command } from '../command';
import { FILTER_OPTIONS, queryIn } from '../database/filterOptions';
import { PASS_OPTIONS, Pass, type FileRun } from '../database/pass';
import { stdout } from '../io/output';
import { REPERTOIRE_OPTIONS, repertoiresIn } from '../repertoire/repertoires';
import { counted, json } from '../report';

const MOST_FREQUENT = 10;

function expectedIn({ position, expected }: Departure): string[] {
  return expected.map((move) => writeSan(position, move));
}

function sentenceFor(departure: Departure): string {
  const { position, played, by } = departure;
  if (played === NO_MOVE) return 'the game ended within the repertoire';
  const move = writeNumberedSan(position, played);
  return by === 'end'
    ? `the repertoire ended before ${move}`
    : `the ${by} left it with ${move} (prepared: ${expectedIn(departure).join(', ')})`;
}

function printRecord(run: FileRun, game: number, departure: Departure): void {
  const { ply, position, by } = departure;
  const played = departure.played === NO_MOVE ? null : writeSan(position, departure.played);
  stdout.line(
    json({
      path: run.file.path,
      game: gameNumberOf(run, game),
      ply,
      played,
      by,
      expected: expectedIn(departure),
    }),
  );
}

function printLine(run: FileRun, game: number, departure: Departure): void {
  const { line, column } = originOf(run, game);
  const { title } = headingOf(run.table, game);
  stdout.line(printable(`${run.file.path}:${line + 1}:${column + 1}: ${title}: ${sentenceFor(departure)}`));
}

class Summary {
  private readonly totals = { player: 0, opponent: 0, end: 0 };
  /** By position and move, so transpositions count together. */
  private readonly departures = new Map<string, { readonly text: string; games: number }>();

  add({ position, played, by }: Departure, line: () => string): void {
    this.totals[by]++;
    if (by === 'end') return;
    const key = `${by} ${positionKey(position)} ${played}`;
    const known = this.departures.get(key) ?? {
      text: `${by.padEnd('opponent'.length)}  ${line()}`,
      games: 0,
    };
    known.games++;
    this.departures.set(key, known);
  }

  print(): void {
    const { player, opponent, end } = this.totals;
    const games = counted(player + opponent + end, 'game');
    stdout.line(
      `${games} on the repertoire's side: the player left it in ${player}, the opponent in ${opponent}, and ${end} ran to its end or their own.`,
    );
    const frequent = [...this.departures.values()].sort((a, b) => b.games - a.games).slice(0, MOST_FREQUENT);
    if (frequent.length > 0) stdout.line(stdout.styled('dim', 'games  left by   with'));
    for (const { games: count, text } of frequent)
      stdout.line(`${String(count).padStart('games'.length)}  ${text}`);
  }
}

export const compare: Command = {
  usage: '--repertoire PATH --player NAME [filters] [options] PATH…',
  summary: "Says where each of a player's games left a repertoire, and who left it.",
  options: {
    ...REPERTOIRE_OPTIONS,
    ...FILTER_OPTIONS,
    json: { help: 'print one JSON object for each game: path, game, ply, played, by, expected' },
    ...PASS_OPTIONS,
  },
  remarks: 'Exit codes: 0 done, 1 the repertoire has an error, 64 wrong call, 66 unreadable file.',
  async run(args) {
    const query = queryIn(args);
    const player = query.names.find(({ name }) => name === 'player') ?? subjectOf(query);
    if (!player) throw usageFailure('--player is missing');
    const { chosen, exitCode } = await repertoiresIn(args);
    const [pass, selector, summary] = [
      new Pass('compare', args, query),
      new Selector(query, 'main'),
      new Summary(),
    ];
    const print = args.has('json') ? printRecord : printLine;
    for await (const run of pass.runs()) {
      const { table } = run;
      const isPlayer = nameTest(table, player);
      for (const game of selector.gamesOf(table)) {
        const repertoire = chosen.find(({ side }) =>
          isPlayer(table.columns[side === WHITE ? 'white' : 'black'][game]),
        );
        const start = table.startOf(game);
        if (!repertoire || !start) continue;
        const moves = Array.from(table.movesOf(game), moveWithCode);
        const departure = departureOf(repertoire, start, moves);
        pass.progress.clear();
        print(run, game, departure);
        summary.add(departure, () => writeSanLine(start, moves.slice(0, departure.ply)));
      }
    }
    if (!args.has('json') && pass.hasAnswer) summary.print();
    return pass.failureCode || exitCode;
  },
};
