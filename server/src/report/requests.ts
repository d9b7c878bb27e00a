// A report on the Games view's search, to show or to save.
import type { Filter, NameFilter } from '../../../core/database/filters/types';
import { NO_FIT } from '../../../core/database/askedName';
import { writeSearch } from '../../../core/database/searchBox';
import type { Repertoire } from '../../../core/repertoire/repertoire';
import type { GamesLink } from '../../../core/report/page/blocks';
import { withLinksAs } from '../../../core/report/page/markup';
import { pageOf } from '../../../core/report/page/page';
import { documentOf, reportOn, reportSubjectOf, writeReport, type Report } from '../../../core/report/report';
import { exactly, playerNamedBy } from '../../../core/report/subject';
import { endOf } from '../../../core/report/words';
import { t } from '../../../core/text/l10n';
import type { SelectedSegment } from '../../../workspace/database/database';
import { startSearch, type StartedSearch } from '../database/search';
import type { Context, Server } from '../lsp/server';
import type { ListedGames, NoReport, ReportQuery, ReportReply } from '../protocol/report';
import { readRepertoires } from '../repertoire/repertoires';
import { filtersWithSubject } from './subject';

interface MadeReport extends Omit<ReportReply, 'title' | 'page'> {
  readonly report: Report;
  gamesOf(link: GamesLink): ListedGames;
}

/** Nobody prepares a repertoire against oneself. */
async function isUser(
  { database }: StartedSearch,
  subject: NameFilter,
  selected: readonly SelectedSegment[],
  context: Context,
): Promise<boolean> {
  const { player } = await context.store.settings();
  const spellings = player ? await database.run(playerNamedBy(subject, selected)) : [];
  return !('refusal' in spellings) && spellings.some((name) => player?.fitOfPlayer(name) !== NO_FIT);
}

function firstForEachSide(all: readonly Repertoire[]): Repertoire[] {
  return all.filter((each) => each === all.find(({ side }) => side === each.side));
}

async function makeReport(
  { search, position, repertoire }: ReportQuery,
  context: Context,
): Promise<MadeReport | NoReport> {
  const typed = await startSearch(context, 'whole', { search });
  const filters = 'refusal' in typed ? typed : await filtersWithSubject(typed, search);
  if ('refusal' in filters) return filters;
  const found = await startSearch(context, 'whole', { search: '', fen: position?.fen }, filters);
  if ('refusal' in found) return found;
  const { database, query } = found;
  const subject = reportSubjectOf(query);
  if (!subject)
    return { refusal: t('Search for a player or an event in the Games view, and then press Report.') };
  const selected = await database.selectAll(query, 'counting');
  const all =
    subject.name === 'event'
      ? []
      : (await readRepertoires(database, context)).repertoires.filter(({ isEmpty }) => !isEmpty);
  const isAutomatic =
    repertoire === undefined && all.length > 0 && !(await isUser(found, subject, selected, context));
  const chosen = isAutomatic ? firstForEachSide(all) : all.filter(({ name }) => name === repertoire);
  const report = await database.run(reportOn(subject, selected, chosen));
  const own = filters.find(({ name, isNegated }) => name === subject.name && !isNegated);
  const inPlaceOfSubject = (first: readonly Filter[]): Filter[] => [
    ...first,
    ...filters.filter((each) => each !== own),
  ];
  if ('refusal' in report) {
    const { remarks } =
      report.reason === 'nothing' ? await database.coverageOf(query, 'counting', 0) : { remarks: [] };
    const candidates = report.candidates?.map(({ filters: first, ...candidate }) => ({
      ...candidate,
      search: writeSearch(inPlaceOfSubject(first)),
    }));
    return { refusal: [report.refusal, ...remarks].join(' '), candidates };
  }
  return {
    report,
    repertoires: all.map(({ name }) => name),
    hasRepertoire: chosen.length > 0,
    remarks: database.coverage.remarks,
    gamesOf({ filters: more, position: line }) {
      const namesColour = more.some(({ name }) => name === 'white' || name === 'black');
      const player = 'spellings' in report && { name: subject.name, text: exactly(report.spellings) };
      const narrowed = player
        ? inPlaceOfSubject(namesColour ? more : [player, ...more])
        : [...filters, ...more];
      const kept = line && position ? [{ name: 'fen', text: position.fen }] : [];
      return {
        search: writeSearch([...narrowed, ...kept, { name: 'unique', text: '' }]),
        position: line ? { fen: line.fen, label: t('After {0}', endOf(line.line, 2)) } : position,
      };
    },
  };
}

export function serveReport(server: Server): void {
  server.answer('scoresheet/report', 'background', async (params, context) => {
    const made = await makeReport(params, context);
    if ('refusal' in made) return made;
    const { report, gamesOf, ...rest } = made;
    const document = documentOf(report);
    return { ...rest, title: document.title, page: withLinksAs(pageOf(document), gamesOf) };
  });
  server.answer('scoresheet/reportText', 'background', async (params, context) => {
    const made = await makeReport(params, context);
    return 'refusal' in made ? made : { text: writeReport(made.report, params) };
  });
}
