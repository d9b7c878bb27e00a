// What a summary says to train. Each sentence gives the number of games that it rests on.
import { t } from '../../text/l10n';
import type { SummaryRow, SummaryTables } from './summary';

type Row = SummaryRow<unknown>;

/** Fewer games show chance rather than a habit. */
const FEWEST_GAMES = 3;
/** An opening's rows are many, so one of them is low by chance more often. */
const FEWEST_GAMES_IN_OPENING = 5;
const FEWEST_MOVES = 30;
const MOST_MOTIFS = 2;
/** How many times as often as elsewhere the mistakes must come. */
const NOTABLE_RATIO = 1.25;

function mistakesIn({ counts }: Row): number {
  return counts.mistake + counts.blunder;
}

function perHundred(mistakes: number, moves: number): number {
  return Math.round((100 * mistakes) / moves);
}

/** The row whose moves are most often mistakes, if that stands out from the table's other moves. */
function weakest(rows: readonly Row[], fewestGames: number, title: (name: string) => string): string[] {
  const rate = (row: Row): number => mistakesIn(row) / row.moves;
  const sound = rows.filter(({ games, moves }) => games >= fewestGames && moves >= FEWEST_MOVES);
  const worst = sound.sort((a, b) => rate(b) - rate(a)).at(0);
  const others = rows.filter((row) => row !== worst);
  const moves = others.reduce((sum, row) => sum + row.moves, 0);
  const mistakes = others.reduce((sum, row) => sum + mistakesIn(row), 0);
  if (!worst || moves < FEWEST_MOVES || rate(worst) <= (NOTABLE_RATIO * mistakes) / moves) return [];
  return [
    t(
      '{0}: {1}% of the moves are mistakes or blunders, against {2}% elsewhere ({3} games).',
      title(worst.name),
      perHundred(mistakesIn(worst), worst.moves),
      perHundred(mistakes, moves),
      worst.games,
    ),
  ];
}

export function whatToTrain({ overall, phases, motifs, openings, clocks }: SummaryTables<unknown>): string[] {
  const common = motifs.filter(({ games }) => games >= FEWEST_GAMES).slice(0, MOST_MOTIFS);
  const advice = [
    ...common.map(({ name, moves, games }) =>
      t('Tactics, {0}: {1} times, in {2} of {3} games.', name, moves, games, overall.games),
    ),
    ...weakest(phases, FEWEST_GAMES, (name) => t('Phase, {0}', name)),
    ...weakest(clocks, FEWEST_GAMES, (name) => t('Clock, {0} left', name)),
    ...weakest(openings, FEWEST_GAMES_IN_OPENING, (name) => name),
  ];
  return advice.length > 0 ? advice : [t('Nothing stands out yet. Review more games.')];
}
