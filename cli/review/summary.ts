// `review --summary`: a line for each game as it is done, and then the tables and what to train.
import { title } from '../../core/chess/pgn/header';
import { rateMoves } from '../../core/chess/study/accuracy';
import { whatToTrain } from '../../core/chess/study/advice';
import { judge, type JudgedMove } from '../../core/chess/study/review';
import { Summary, type SummaryRow } from '../../core/chess/study/summary';
import { placeFinder } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import { stdout } from '../io/output';
import type { AskedGame } from './games';
import { placeOf, type ReviewPrinter } from './reports';

const HEADINGS = ['games', 'moves', 'accuracy', 'inaccuracies', 'mistakes', 'blunders'];
/** Under each row. `--json` has them all. */
const WORST_SHOWN = 3;

function printHeading(subject: string): void {
  stdout.line(stdout.styled('dim', [...HEADINGS, subject].join('  ')));
}

function printRow({ games, moves, accuracy, counts, name }: SummaryRow<string>): void {
  const percent = accuracy === undefined ? '' : `${accuracy}%`;
  const figures = [games, moves, percent, counts.inaccuracy, counts.mistake, counts.blunder];
  const cells = figures.map((figure, at) => String(figure).padStart(HEADINGS[at].length));
  stdout.line(printable([...cells, name].join('  ')));
}

function printTable(subject: string, rows: readonly SummaryRow<string>[]): void {
  if (rows.length === 0) return;
  stdout.line();
  printHeading(subject);
  for (const row of rows) {
    printRow(row);
    for (const { place, text } of row.faults.slice(0, WORST_SHOWN))
      stdout.line(stdout.styled('dim', printable(`       ${place}  ${text}`)));
  }
}

/** A move file is reviewed as PGN, so its moves are looked up in its own text. */
function placesIn(game: AskedGame): (move: JudgedMove) => string {
  const start = game.language.analyze(game.text, game.options).games[0].start;
  const find = placeFinder(game);
  return ({ step }) => {
    const { line, column } = find(start.seek(step.index).span.start);
    return `${game.path}:${line + 1}:${column + 1}`;
  };
}

export function summaryOfGames(): ReviewPrinter {
  const summary = new Summary<string>();
  let hasBegun = false;
  return {
    reviewed(game, start, review) {
      if (!hasBegun) printHeading('side and game');
      hasBegun = true;
      for (const row of summary.add(rateMoves(judge(review)), placesIn(game)))
        printRow({ ...row, name: `${row.name} in ${title(start.game) ?? 'a game'}  ${placeOf(game)}` });
    },
    finish() {
      const tables = summary.tables();
      if (tables.overall.games === 0) return;
      printRow(tables.overall);
      printTable('phase', tables.phases);
      printTable('motif', tables.motifs);
      printTable('opening', tables.openings);
      printTable('share of the clock left', tables.clocks);
      stdout.line();
      stdout.line(stdout.styled('dim', 'what to train'));
      for (const sentence of whatToTrain(tables)) stdout.line(sentence);
    },
  };
}
