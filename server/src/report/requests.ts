// A report on the Games view's search, to show or to save.
import { NO_FIT } from '../../../core/database/askedName';
import type { Repertoire } from '../../../core/repertoire/repertoire';
import { withLinksAs } from '../../../core/report/page/markup';
import { pageOf } from '../../../core/report/page/page';
import { documentOf, reportOn, writeReport, type Report } from '../../../core/report/report';
import { playerNamedBy } from '../../../core/report/subject';
import type { Context, Server } from '../lsp/server';
import type { NoReport, ReportQuery, ReportReply } from '../protocol/report';
import { readRepertoires } from '../repertoire/repertoires';
import { gamesOf, searchFor } from './links';
import { startReportSearch, type ReportSearch } from './subject';

interface MadeReport extends Omit<ReportReply, 'title' | 'page'> {
  readonly report: Report;
  readonly search: ReportSearch;
}

async function isUser({ database, query, subject }: ReportSearch, { store }: Context): Promise<boolean> {
  const { player } = await store.settings();
  if (!player) return false;
  const spellings = await database.run(playerNamedBy(subject, await database.selectAll(query, 'counting')));
  return !('refusal' in spellings) && spellings.some((name) => player.fitOfPlayer(name) !== NO_FIT);
}

function firstForEachSide(all: readonly Repertoire[]): Repertoire[] {
  return all.filter((each) => each === all.find(({ side }) => side === each.side));
}

async function makeReport(asked: ReportQuery, context: Context): Promise<MadeReport | NoReport> {
  const search = await startReportSearch(asked, context);
  if ('refusal' in search) return search;
  const { database, query, subject } = search;
  const known = subject.name === 'event' ? [] : (await readRepertoires(database, context)).repertoires;
  const all = known.filter(({ isEmpty }) => !isEmpty);
  // Nobody prepares a repertoire against oneself.
  const isAutomatic = asked.repertoire === undefined && all.length > 0 && !(await isUser(search, context));
  const chosen = isAutomatic ? firstForEachSide(all) : all.filter(({ name }) => name === asked.repertoire);
  const report = await database.run(reportOn(search, await database.selectAll(query, 'counting'), chosen));
  if ('refusal' in report) {
    const remarks =
      report.reason === 'nothing' ? (await database.coverageOf(query, 'counting', 0)).remarks : [];
    const candidates = report.candidates?.map(({ name, games, filters }) => ({
      name,
      games,
      search: searchFor(search, filters),
    }));
    return { refusal: [report.refusal, ...remarks].join(' '), candidates };
  }
  const repertoires = all.map(({ name }) => name);
  return {
    report,
    search,
    repertoires,
    hasRepertoire: chosen.length > 0,
    remarks: database.coverage.remarks,
  };
}

export function serveReport(server: Server): void {
  server.answer('scoresheet/report', 'background', async (params, context) => {
    const made = await makeReport(params, context);
    if ('refusal' in made) return made;
    const { report, search, ...rest } = made;
    const document = documentOf(report);
    const page = withLinksAs(pageOf(document), (link) => gamesOf(link, report, search));
    return { ...rest, title: document.title, page };
  });
  server.answer('scoresheet/reportText', 'background', async (params, context) => {
    const made = await makeReport(params, context);
    return 'refusal' in made ? made : { text: writeReport(made.report, params) };
  });
}
