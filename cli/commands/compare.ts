import { NO_MOVE } from '../../core/chess/rules/move';
import { WHITE } from '../../core/chess/rules/piece';
import { writeSan } from '../../core/chess/rules/san';
import { subjectOf } from '../../core/database/filters/query';
import type { NameFilter } from '../../core/database/filters/types';
import { headingOf } from '../../core/database/rows';
import { gameNumberOf } from '../../core/database/segment';
import { Comparison, expectedIn, sentenceFor } from '../../core/repertoire/comparison';
import type { Departure } from '../../core/repertoire/departure';
import type { Repertoire } from '../../core/repertoire/repertoire';
import { printable, quoted } from '../../core/text/printable';
import { usageFailure } from '../../node/files/failure';
import type { DiskSegment } from '../../workspace/disk/diskCollection';
import type { Hit } from '../../workspace/questions/collection';
import { compareGames } from '../../workspace/questions/compare';
import type { Command } from '../command';
import { FILTER_OPTIONS, queryIn } from '../database/filterOptions';
import { placeOf } from '../database/place';
import { SCAN_OPTIONS, DatabaseScan } from '../database/scan';
import { stderr, stdout } from '../io/output';
import { REPERTOIRE_OPTIONS, repertoiresIn } from '../repertoire/repertoires';
import { counted, json } from '../report';

function printRecord({ segment, game }: Hit<DiskSegment>, departure: Departure): void {
  const { ply, position, by } = departure;
  const played = departure.played === NO_MOVE ? null : writeSan(position, departure.played);
  stdout.line(
    json({
      path: segment.file.path,
      game: gameNumberOf(segment, game),
      ply,
      played,
      by,
      expected: expectedIn(departure),
    }),
  );
}

function printLine(hit: Hit<DiskSegment>, departure: Departure): void {
  const { title } = headingOf(hit.segment.table, hit.game);
  stdout.line(printable(`${placeOf(hit)}: ${title}: ${sentenceFor(departure)}`));
}

function printSummary({ totals: { player, opponent, end }, frequent }: Comparison<unknown>): void {
  const games = counted(player + opponent + end, 'game');
  stdout.line(
    `${games} on the repertoire's side: the player left it in ${player}, the opponent in ${opponent}, and ${end} ran to its end or their own.`,
  );
  if (frequent.length > 0) stdout.line(stdout.styled('dim', 'games  left by   with'));
  for (const { games: count, by, line } of frequent)
    stdout.line(`${String(count).padStart('games'.length)}  ${by.padEnd('opponent'.length)}  ${line}`);
}

/** `--white NAME` beside Black's repertoire most likely names the opponent. */
function refuseOtherSide({ name, text }: NameFilter, repertoires: readonly Repertoire[]): void {
  if (name === 'player' || repertoires.some(({ side }) => (side === WHITE) === (name === 'white'))) return;
  const side = name === 'white' ? 'Black' : 'White';
  throw usageFailure(
    `the repertoire is for ${side}, so --${name} ${quoted(text)} names the opponent: say with --player whose repertoire it is`,
  );
}

export const compare: Command = {
  usage: '--repertoire PATH --player NAME [filters] [options] PATH…',
  summary: "Says where each of a player's games left a repertoire, and who left it.",
  options: {
    ...REPERTOIRE_OPTIONS,
    ...FILTER_OPTIONS,
    json: { help: 'print one JSON object for each game: path, game, ply, played, by, expected' },
    ...SCAN_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 the repertoire has an error, 64 wrong call,\n65 unusable input, 66 unreadable file.',
  async run(args) {
    const query = await queryIn(args);
    const player = query.names.find(({ name }) => name === 'player') ?? subjectOf(query);
    if (!player) throw usageFailure('--player is missing');
    const { chosen, exitCode } = await repertoiresIn(args);
    refuseOtherSide(player, chosen);
    const scan = new DatabaseScan('compare', args);
    const print = args.has('json') ? printRecord : printLine;
    const comparison = await compareGames(scan, { query, player, repertoires: chosen }, (hit, departure) => {
      scan.progress.clear();
      print(hit, departure);
    });
    for (const remark of comparison.remarks()) stderr.line(printable(`scoresheet: ${remark}`));
    if (!args.has('json') && scan.hasAnswer) printSummary(comparison);
    return scan.failureCode || exitCode;
  },
};
