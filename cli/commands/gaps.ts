import { writeFen } from '../../core/chess/rules/fen';
import { writeSan } from '../../core/chess/rules/san';
import { writeUci } from '../../core/chess/rules/uci';
import { selectorFor } from '../../core/database/selector';
import { finished } from '../../core/database/work';
import { FEWEST_TELLING_GAMES, coverageOf, gapsOf, likelihoodOf } from '../../core/repertoire/gaps';
import { writeGap, writeShare, type Gap } from '../../core/repertoire/gaps';
import { adviceOnEntries, type Repertoire } from '../../core/repertoire/repertoire';
import { Replies } from '../../core/repertoire/replies';
import { printable, quoted } from '../../core/text/printable';
import type { Command } from '../command';
import { FILTER_OPTIONS, queryIn } from '../database/filterOptions';
import { PASS_OPTIONS, Pass } from '../database/pass';
import { stdout } from '../io/output';
import { REPERTOIRE_OPTIONS, repertoiresIn } from '../repertoire/repertoires';
import { counted, json } from '../report';

const MOST_LISTED = 25;

function summaryOf(repertoire: Repertoire, replies: Replies, gaps: readonly Gap[]): string {
  const { name } = repertoire;
  const covered = coverageOf(gaps, replies);
  const { games, reached } = replies;
  if (covered === undefined)
    return [
      `The repertoire ${quoted(name)} was set against ${counted(games, 'game')}, and none reaches it.`,
      ...adviceOnEntries(repertoire),
    ].join(' ');
  const others = reached < games ? ` The other ${games - reached} never reach it.` : '';
  return `The repertoire ${quoted(name)} covers ${writeShare(covered)} of ${counted(reached, 'game')}.${others}`;
}

function printTable(repertoire: Repertoire, replies: Replies, gaps: readonly Gap[]): void {
  stdout.line(printable(summaryOf(repertoire, replies, gaps)));
  const row = (chance: string, count: string, line: string): string =>
    `${chance.padStart(6)}  ${count.padStart(7)}  ${line}`;
  if (gaps.length > 0) stdout.line(stdout.styled('dim', row('met in', 'games', 'with no answer')));
  const firstDoubtful = gaps.find(({ games }) => games < FEWEST_TELLING_GAMES);
  for (const gap of gaps.slice(0, MOST_LISTED)) {
    if (gap === firstDoubtful)
      stdout.line(
        stdout.styled('dim', row('', '', `in under ${FEWEST_TELLING_GAMES} games, too few to tell:`)),
      );
    stdout.line(row(writeShare(gap.likelihood), String(gap.games), writeGap(gap)));
  }
  const rest = gaps.slice(MOST_LISTED);
  if (rest.length > 0)
    stdout.line(row(writeShare(likelihoodOf(rest)), '', `${rest.length} more, which --json lists`));
}

function printRecord({ name }: Repertoire, replies: Replies, gaps: readonly Gap[]): void {
  const records = gaps.map((gap) => {
    const { position, reply, likelihood } = gap;
    const [fen, san, uci] = [writeFen(position), writeSan(position, reply), writeUci(position, reply)];
    return { line: writeGap(gap), fen, san, uci, games: gap.games, likelihood };
  });
  const { games, reached } = replies;
  const covered = coverageOf(gaps, replies) ?? null;
  stdout.line(json({ repertoire: name, games, reached, covered, gaps: records }));
}

export const gaps: Command = {
  usage: '--repertoire PATH [filters] [options] PATH…',
  summary: 'Lists the replies that a repertoire does not answer, by how likely they are in those games.',
  options: {
    ...REPERTOIRE_OPTIONS,
    ...FILTER_OPTIONS,
    json: { help: 'print one JSON object for each repertoire, with every gap' },
    ...PASS_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 the repertoire has an error, 64 wrong call,\n65 unusable input, 66 unreadable file.',
  async run(args) {
    const query = queryIn(args);
    const { chosen, exitCode } = await repertoiresIn(args);
    const pass = new Pass('gaps', args);
    const replies = chosen.map(() => new Replies());
    for await (const run of pass.selected(selectorFor(query, 'counting')))
      for (const [at, repertoire] of chosen.entries()) finished(replies[at].addFor(repertoire, run));
    const print = args.has('json') ? printRecord : printTable;
    for (const [at, repertoire] of pass.hasAnswer ? chosen.entries() : [])
      print(repertoire, replies[at], gapsOf(repertoire, replies[at]));
    return pass.failureCode || exitCode;
  },
};
