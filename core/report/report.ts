// A report on the player or the event that a search names.
import { subjectOf } from '../database/filters/query';
import type { NameFilter, Query } from '../database/filters/types';
import { countSelected, type SelectedTable } from '../database/selection';
import type { Repertoire } from '../repertoire/repertoire';
import { json } from '../text/printable';
import type { Work } from '../work/work';
import { eventDocument } from './event/document';
import { eventReport, type EventReport } from './event/report';
import type { ReportDocument } from './page/blocks';
import { writeMarkdown } from './page/markdown';
import { writePage } from './page/page';
import { playerDocument } from './player/document';
import { gamesOfPlayer } from './player/games';
import { playerReport, type PlayerReport } from './player/report';
import { sumOf } from './ratings';
import { noGames, playerNamedBy, tooManyGames, type ReportRefusal } from './subject';

const MOST_GAMES_OF_PLAYER = 500_000;

export type Report = PlayerReport | EventReport;

/** `template` is the build's `report.html`. */
export type ReportFormat =
  { readonly format: 'markdown' | 'json' } | { readonly format: 'html'; readonly template: string };

/** The first player that is named, or else the event. */
export function reportSubjectOf(query: Query): NameFilter | undefined {
  return subjectOf(query) ?? query.names.find(({ name }) => name === 'event');
}

/** `repertoires` are the reader's, at most one for each side. */
export function* reportOn(
  subject: NameFilter,
  selected: readonly SelectedTable[],
  repertoires: readonly Repertoire[],
): Work<Report | ReportRefusal> {
  if (subject.name === 'event') return yield* eventReport(subject, selected);
  const spellings = yield* playerNamedBy(subject, selected);
  if ('refusal' in spellings) return spellings;
  if (sumOf(selected, ({ flags }) => countSelected(flags)) > MOST_GAMES_OF_PLAYER)
    return tooManyGames(MOST_GAMES_OF_PLAYER);
  const games = yield* gamesOfPlayer(subject, spellings, selected);
  return games.length === 0 ? noGames() : yield* playerReport(spellings, games, repertoires);
}

export function documentOf(report: Report): ReportDocument {
  return 'standings' in report ? eventDocument(report) : playerDocument(report);
}

export function writeReport(report: Report, asked: ReportFormat): string {
  if (asked.format === 'json') return `${json(report)}\n`;
  return asked.format === 'html'
    ? writePage(documentOf(report), asked.template)
    : writeMarkdown(documentOf(report));
}
