// What all the words about one of a player's colours need.
import type { Filter } from '../../database/filters/types';
import { t } from '../../text/l10n';
import { cell, quiet, type Block, type Cell, type GamesLink, type Phrase } from '../page/blocks';
import { exactly } from '../subject';
import { percent } from '../words';
import type { Results } from './games';
import type { Line } from './positions';
import type { ColourReport, PlayerReport } from './report';
import { FEWEST_GAMES, type Standout } from './standouts';

/** A line with fewer games is said to have few. */
export const FEW_GAMES = 10;

export function finishedOf({ wins, draws, losses }: Results): number {
  return wins + draws + losses;
}

export function scoreText(results: Results): string {
  return percent(results.points, finishedOf(results));
}

export function scoreCell(results: Results): Cell {
  return { ...cell(scoreText(results)), bar: [results.wins, results.draws, results.losses] };
}

/** A few games can give any figure. */
export function shownPerformance(results: Results): number | undefined {
  return results.ratedGames < FEWEST_GAMES ? undefined : results.performance;
}

export function evidenceOf(standout: Standout): string {
  if (finishedOf(standout) < FEW_GAMES) return t('few games');
  return standout.isClear ? t('clear') : t('may be chance');
}

/** Without its code. */
export function nameOf({ opening = '' }: Line): string {
  return opening.replace(/^\S+ /, '');
}

export class ColourPart {
  readonly report: ColourReport;
  readonly title: string;

  constructor(
    readonly whole: PlayerReport,
    readonly colour: 'white' | 'black',
  ) {
    this.report = whole[colour];
    this.title = colour === 'white' ? t('With White') : t('With Black');
  }

  /** For the games that the habits are drawn from. */
  get habitFilters(): Filter[] {
    const { latelySince } = this.whole;
    return latelySince && this.report.areHabitsRecent ? [{ name: 'since', text: latelySince }] : [];
  }

  linkTo(position?: Line, filters: readonly Filter[] = []): GamesLink {
    const own = { name: this.colour, text: exactly(this.whole.spellings) };
    return { filters: [own, ...filters], position: position?.line ? position : undefined };
  }

  /** Some or all of a line's moves, which lead to its games. */
  moves(line: Line, text: string = line.line, filters?: readonly Filter[]): Phrase {
    return { text, link: this.linkTo(line, filters) };
  }

  /** The moves, and the opening's name after them. */
  named(line: Line, text?: string): (string | Phrase)[] {
    return [this.moves(line, text), ...(line.opening ? [' ', quiet(`(${nameOf(line)})`)] : [])];
  }

  /** From the side of the player's opponent. */
  diagram(line: Line): Block {
    return { kind: 'diagram', line, flipped: this.colour === 'white', link: this.linkTo(line) };
  }
}
