// The request behind the explorer.
import { subjectOf } from '../../../core/database/filters/query';
import { patternOf } from '../../../core/database/patterns';
import { t } from '../../../core/text/l10n';
import { explorePosition } from '../../../workspace/questions/explore';
import { chessStepAt, focusAt } from '../lsp/focus';
import type { Server } from '../lsp/server';
import type { NotableOrder } from '../protocol/database';
import { listed, type WorkspaceGame } from './games';
import { startSearch } from './search';

const MOST_NOTABLE = 8;
/** Above any two ratings together, and above any day. */
const RATINGS = 20_000;
const DAYS = 1e8;

/** The best few games. */
class Notable {
  private readonly best: (WorkspaceGame & { readonly merit: number })[] = [];

  constructor(private readonly order: NotableOrder) {}

  get hits(): readonly WorkspaceGame[] {
    return this.best;
  }

  offer({ segment, game }: WorkspaceGame): void {
    const { best } = this;
    const { whiteRating, blackRating, day } = segment.table.columns;
    const strength = whiteRating[game] + blackRating[game];
    const merit = this.order === 'latest' ? day[game] * RATINGS + strength : strength * DAYS + day[game];
    if (best.length === MOST_NOTABLE && merit <= best[MOST_NOTABLE - 1].merit) return;
    best.push({ segment, game, merit });
    best.sort((a, b) => b.merit - a.merit).splice(MOST_NOTABLE);
  }
}

export function serveExplorer(server: Server): void {
  server.answer('scoresheet/explore', 'background', async (params, context) => {
    const position = chessStepAt(focusAt(context.snapshot, params))?.position();
    if (!position) return { refusal: t('There is no chess game here') };
    const found = await startSearch(context, 'brief', { search: params.search });
    if ('refusal' in found) return found;
    const { database, query } = found;
    const notable = new Notable(params.order);
    const explorer = await explorePosition(database, { pattern: patternOf(position), query }, (hit) =>
      notable.offer(hit),
    );
    const result = explorer.result();
    return {
      ...result,
      total: explorer.total(),
      copies: explorer.copies,
      player: subjectOf(query)?.text.replace(/^=|\*$/g, ''),
      notable: notable.hits.map(listed),
      coverage: await database.coverageOf(query, 'counting', result.games),
    };
  });
}
