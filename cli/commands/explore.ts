import { openingName } from '../../core/chess/steps/openings';
import { readExploration, scoreOf, type MoveStatistics, type Outcomes } from '../../core/database/explorer';
import { subjectOf } from '../../core/database/filters/query';
import { printable } from '../../core/text/printable';
import { usageFailure } from '../../node/files/failure';
import { explorePosition } from '../../workspace/questions/explore';
import type { Command } from '../command';
import { FILTER_OPTIONS, loadedFiltersIn, wrongCall } from '../database/filterOptions';
import { SCAN_OPTIONS, DatabaseScan } from '../database/scan';
import { stdout } from '../io/output';
import { counted, json } from '../report';

const BAR_WIDTH = 20;
const HEADINGS = ['move', 'games', 'score', 'won, drawn, lost', 'rating', 'last'];
const LEFT_ALIGNED = ['move', 'won, drawn, lost'];

/** A bar of `+`, `=` and `-` for wins, draws and losses. Plain signs are readable on any background and in any font. */
function barOf({ white, draws, black, wins = white }: Outcomes): string {
  const finished = white + draws + black;
  if (finished === 0) return '';
  const [won, notLost] = [wins, wins + draws].map((games) => Math.round((BAR_WIDTH * games) / finished));
  return '+'.repeat(won) + '='.repeat(notLost - won) + '-'.repeat(BAR_WIDTH - notLost);
}

function scoreText(outcomes: Outcomes): string {
  const score = scoreOf(outcomes);
  return score === undefined ? '' : `${score}%`;
}

function printTable(moves: readonly MoveStatistics[]): void {
  const cells = moves.map((move) =>
    [
      move.side === 'black' ? `...${move.san}` : move.san,
      move.games,
      scoreText(move),
      barOf(move),
      move.rating ?? '',
      move.lastYear ?? '',
    ].map(String),
  );
  const rows = [HEADINGS, ...cells];
  const widths = HEADINGS.map((_, at) => Math.max(...rows.map((row) => row[at].length)));
  const padded = (cell: string, at: number): string =>
    LEFT_ALIGNED.includes(HEADINGS[at]) ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  for (const [at, row] of rows.entries()) {
    const line = row.map(padded).join('  ').trimEnd();
    stdout.line(at === 0 ? stdout.styled('dim', line) : line);
  }
}

export const explore: Command = {
  usage: '[filters] [options] PATH…',
  summary:
    'Shows the moves played in a position, and how they scored. --fen or --moves names it, or else it is the start.',
  options: {
    ...FILTER_OPTIONS,
    'count-copies': { help: 'count every copy of a game, and puzzles too' },
    json: { help: 'print one JSON object' },
    ...SCAN_OPTIONS,
  },
  remarks: 'Exit codes: 0 done, 64 wrong call,\n65 unusable input, 66 unreadable file.',
  async run(args) {
    const asked = readExploration(await loadedFiltersIn(args));
    if ('reason' in asked) throw wrongCall(asked);
    const { query } = asked;
    if (args.has('count-copies') && query.isUnique)
      throw usageFailure('give --count-copies or --unique, not both');
    const scan = new DatabaseScan('explore', args);
    const explorer = await explorePosition(scan, { ...asked, countsCopies: args.has('count-copies') });
    if (!scan.hasAnswer) return scan.failureCode;
    const result = explorer.result();
    if (args.has('json')) {
      stdout.line(json(result));
    } else {
      const score = scoreText(explorer.total());
      const side = subjectOf(query)?.text ?? 'White';
      const copies = explorer.copies > 0 ? ` (without ${counted(explorer.copies, 'copy', 'copies')})` : '';
      const summary =
        counted(result.games, 'game') + copies + (score && `, in which ${side} scored ${score}`);
      stdout.line(printable([openingName(explorer.position), summary].filter(Boolean).join(': ')));
      if (result.moves.length > 0) printTable(result.moves);
    }
    return scan.failureCode;
  },
};
