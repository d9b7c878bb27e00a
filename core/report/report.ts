// A report on the player or the event that a search names.
import { subjectOf } from '../database/filters/query';
import type { Filter, NameFilter, Query } from '../database/filters/types';
import { writeSearch } from '../database/searchBox';
import { countSelected, type SelectedTable } from '../database/selection';
import { namesRepertoire } from '../repertoire/modelGames';
import type { Repertoire } from '../repertoire/repertoire';
import { t } from '../text/l10n';
import { json } from '../text/printable';
import type { Work } from '../work/work';
import { eventDocument } from './event/document';
import { eventReport, type EventReport } from './event/report';
import { heading, paragraph, type ReportDocument } from './page/blocks';
import { writeMarkdown } from './page/markdown';
import { writePage } from './page/page';
import { playerDocument } from './player/document';
import { gamesOfPlayer } from './player/games';
import { playerReport, type PlayerReport } from './player/report';
import { sumOf } from './ratings';
import { noGames, playerNamedBy, tooManyGames, type ReportRefusal } from './subject';

const MOST_GAMES_OF_PLAYER = 500_000;

/** `only` has the further filters that its games pass, as the search box writes them. */
export type Report = (PlayerReport | EventReport) & { readonly only?: string };

/** `template` is the build's `report.html`. */
export type ReportFormat =
  { readonly format: 'markdown' | 'json' } | { readonly format: 'html'; readonly template: string };

/** The first player that is named, or else the event. */
export function reportSubjectOf(query: Query): NameFilter | undefined {
  return subjectOf(query) ?? query.names.find(({ name }) => name === 'event');
}

function* figuresOn(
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

/** The filter that the subject was read from. */
export function ownFilterOf(subject: NameFilter, filters: readonly Filter[]): Filter | undefined {
  return filters.find(({ name, isNegated }) => name === subject.name && !isNegated);
}

/** `filters` are all those that selected the games. `repertoires` are the reader's, at most one for each side. */
export function* reportOn(
  { subject, filters }: { readonly subject: NameFilter; readonly filters: readonly Filter[] },
  selected: readonly SelectedTable[],
  repertoires: readonly Repertoire[],
): Work<Report | ReportRefusal> {
  const figures = yield* figuresOn(subject, selected, repertoires);
  const own = ownFilterOf(subject, filters);
  // A table names its place and its dates anyway.
  const unsaid = subject.name === 'event' ? ['unique', 'since', 'until', 'site'] : ['unique'];
  const others = filters
    .filter((filter) => filter !== own && !unsaid.includes(filter.name))
    // A report is passed on, and a path is nobody else's business.
    .map((filter) =>
      namesRepertoire(filter) ? { ...filter, text: filter.text.replace(/^.*[/\\](?=.)/, '') } : filter,
    );
  return 'refusal' in figures ? figures : { ...figures, only: writeSearch(others).trim() || undefined };
}

export function documentOf(report: Report): ReportDocument {
  const { title, blocks } = 'standings' in report ? eventDocument(report) : playerDocument(report);
  const only = report.only ? [paragraph(t('Only the games that pass {0}', report.only))] : [];
  return { title, blocks: [heading(1, title), ...only, ...blocks] };
}

export function writeReport(report: Report, asked: ReportFormat): string {
  if (asked.format === 'json') return `${json(report)}\n`;
  return asked.format === 'html'
    ? writePage(documentOf(report), asked.template)
    : writeMarkdown(documentOf(report));
}
