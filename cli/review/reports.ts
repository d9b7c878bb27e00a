// The three things that a review can print: the games, a summary, or puzzles.
import { GameRecordReader } from '../../core/chess/convert/gameRecord';
import { title } from '../../core/chess/pgn/header';
import { visitGame } from '../../core/chess/pgn/read/visitGame';
import type { PgnStep } from '../../core/chess/pgn/step';
import { sideName } from '../../core/chess/rules/names';
import { openingAt } from '../../core/chess/steps/openings';
import { annotate } from '../../core/chess/study/annotate';
import { judge, type Evaluations } from '../../core/chess/study/review';
import { ReviewTotals, Summary, TIME_BOUNDS } from '../../core/chess/study/summary';
import { lineBreakOf } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import type { Reviewer } from '../../workspace/questions/review';
import { stderr, stdout } from '../io/output';
import { counted } from '../report';
import type { AskedGame } from './games';

export interface ReviewPrinter {
  reviewed(game: AskedGame, start: PgnStep, evaluations: Evaluations): void | Promise<void>;
  skipped?(game: AskedGame): void;
  finish?(): void;
}

function placeOf({ path, origin }: AskedGame): string {
  return `${path}:${origin.line + 1}`;
}

/** Separates the games with an empty line. */
function pgnPrinter(): (text: string) => void {
  let count = 0;
  return (text) => {
    const lineBreak = lineBreakOf(text);
    stdout.writeText((count++ > 0 ? lineBreak : '') + text.trimEnd() + lineBreak);
  };
}

export function annotatedGames(): ReviewPrinter {
  const print = pgnPrinter();
  return {
    reviewed: ({ sides }, start, evaluations) => print(annotate(start, evaluations, sides)),
    skipped: ({ language, text }) => language.id === 'pgn' && print(text),
  };
}

const HEADINGS = ['games', 'moves', 'accuracy', 'inaccuracies', 'mistakes', 'blunders'];

function printHeading(subject: string): void {
  stdout.line(stdout.styled('dim', [...HEADINGS, subject].join('  ')));
}

function printTotals({ games, moves, accuracy, faults }: ReviewTotals, subject: string): void {
  const figures = [games, moves, `${accuracy}%`, faults.inaccuracy, faults.mistake, faults.blunder];
  const cells = figures.map((figure, at) => String(figure).padStart(HEADINGS[at].length));
  if (games > 0) stdout.line(printable([...cells, subject].join('  ')));
}

function printGroups(subject: string, groups: readonly (readonly [ReviewTotals, string])[]): void {
  if (groups.every(([{ games }]) => games === 0)) return;
  stdout.line();
  printHeading(subject);
  for (const [totals, name] of groups) printTotals(totals, name);
}

function timeName(at: number): string {
  const from = TIME_BOUNDS[at - 1] ?? 0;
  const to = TIME_BOUNDS[at];
  return to === Infinity ? `${from} s or more` : from === 0 ? `under ${to} s` : `${from} to ${to} s`;
}

export function summaryOfGames(): ReviewPrinter {
  const summary = new Summary();
  let hasBegun = false;
  return {
    reviewed(game, start, evaluations) {
      if (!hasBegun) printHeading('side and game');
      hasBegun = true;
      const judged = judge(start, evaluations);
      const { clocks } = visitGame(start.game, [], new GameRecordReader()).record;
      const opening = openingAt(start.seek(start.lastIndex));
      for (const colour of game.sides) {
        const side = { colour, moves: judged.filter(({ mover }) => mover === colour), opening, clocks };
        summary.add(side);
        printTotals(
          new ReviewTotals().add(side),
          `${sideName(colour)} in ${title(start.game) ?? 'a game'}  ${placeOf(game)}`,
        );
      }
    },
    finish() {
      printTotals(summary.overall, 'in all');
      const openings = [...summary.byOpening.values()].sort((a, b) => b.totals.games - a.totals.games);
      printGroups(
        'opening',
        openings.map(({ family, colour, totals }) => [
          totals,
          `${family || 'No name'}, as ${sideName(colour)}`,
        ]),
      );
      printGroups(
        'time left',
        summary.byTime.map((totals, at) => [totals, timeName(at)]),
      );
    },
  };
}

export function puzzlesOfGames(reviewer: Reviewer): ReviewPrinter {
  const print = pgnPrinter();
  let mistakes = 0;
  let puzzles = 0;
  return {
    async reviewed(game, start, evaluations) {
      const made = await reviewer.makePuzzles({
        start,
        evaluations,
        sides: game.sides,
        source: placeOf(game),
      });
      made.puzzles.forEach(print);
      mistakes += made.mistakes;
      puzzles += made.puzzles.length;
    },
    finish: () =>
      stderr.line(`scoresheet: ${counted(puzzles, 'puzzle')} from ${counted(mistakes, 'mistake')}`),
  };
}
