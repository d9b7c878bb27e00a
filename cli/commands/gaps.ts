import { writeFen } from '../../core/chess/rules/fen';
import { writeSan } from '../../core/chess/rules/san';
import { writeUci } from '../../core/chess/rules/uci';
import { FEWEST_RELIABLE_GAMES, likelihoodOf, writeGap, writeShare } from '../../core/repertoire/gaps';
import { adviceOnEntries } from '../../core/repertoire/repertoire';
import { printable, quoted } from '../../core/text/printable';
import { findGaps, type GapReport } from '../../workspace/questions/gaps';
import type { Command } from '../command';
import { FILTER_OPTIONS, queryIn } from '../database/filterOptions';
import { SCAN_OPTIONS, DatabaseScan } from '../database/scan';
import { stdout } from '../io/output';
import { REPERTOIRE_OPTIONS, repertoiresIn } from '../repertoire/repertoires';
import { counted, json } from '../report';

const MOST_LISTED = 25;

function summaryOf({ repertoire, games, reached, covered }: GapReport): string {
  const { name } = repertoire;
  if (covered === undefined)
    return [
      `The repertoire ${quoted(name)} was set against ${counted(games, 'game')}, and none reaches it.`,
      ...adviceOnEntries(repertoire),
    ].join(' ');
  const others = reached < games ? ` The other ${games - reached} never reach it.` : '';
  return `The repertoire ${quoted(name)} covers ${writeShare(covered)} of ${counted(reached, 'game')}.${others}`;
}

function printTable(report: GapReport): void {
  const { gaps } = report;
  stdout.line(printable(summaryOf(report)));
  const row = (chance: string, count: string, line: string): string =>
    `${chance.padStart(6)}  ${count.padStart(7)}  ${line}`;
  if (gaps.length > 0) stdout.line(stdout.styled('dim', row('met in', 'games', 'with no answer')));
  const firstDoubtful = gaps.find(({ games }) => games < FEWEST_RELIABLE_GAMES);
  for (const gap of gaps.slice(0, MOST_LISTED)) {
    if (gap === firstDoubtful)
      stdout.line(
        stdout.styled('dim', row('', '', `in under ${FEWEST_RELIABLE_GAMES} games, too few to tell:`)),
      );
    stdout.line(row(writeShare(gap.likelihood), String(gap.games), writeGap(gap)));
  }
  const rest = gaps.slice(MOST_LISTED);
  if (rest.length > 0)
    stdout.line(row(writeShare(likelihoodOf(rest)), '', `${rest.length} more, which --json lists`));
}

function printRecord({ repertoire, games, reached, covered, gaps }: GapReport): void {
  const records = gaps.map((gap) => {
    const { position, reply, likelihood } = gap;
    const fen = writeFen(position);
    const san = writeSan(position, reply);
    const uci = writeUci(position, reply);
    return { line: writeGap(gap), fen, san, uci, games: gap.games, likelihood };
  });
  stdout.line(json({ repertoire: repertoire.name, games, reached, covered: covered ?? null, gaps: records }));
}

export const gaps: Command = {
  usage: '--repertoire PATH [filters] [options] PATH…',
  summary: 'Lists the replies that a repertoire does not answer, by how likely they are in those games.',
  options: {
    ...REPERTOIRE_OPTIONS,
    ...FILTER_OPTIONS,
    json: { help: 'print one JSON object for each repertoire, with every gap' },
    ...SCAN_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 the repertoire has an error, 64 wrong call,\n65 unusable input, 66 unreadable file.',
  async run(args) {
    const query = await queryIn(args);
    const { chosen, exitCode } = await repertoiresIn(args);
    const scan = new DatabaseScan('gaps', args);
    const reports = await findGaps(scan, query, chosen);
    if (scan.hasAnswer) reports.forEach(args.has('json') ? printRecord : printTable);
    return scan.failureCode || exitCode;
  },
};
