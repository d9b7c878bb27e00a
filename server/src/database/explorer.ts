// The request behind the explorer.
import { identityOf } from '../../../core/database/duplicates';
import { Explorer, subjectOf } from '../../../core/database/explorer';
import type { Query } from '../../../core/database/filters';
import { patternOf, type WholePattern } from '../../../core/database/patterns';
import type { Work } from '../../../core/database/work';
import { t } from '../../../core/text/l10n';
import { chessStepAt } from '../document/focus';
import type { Session } from '../session';
import { inBackground } from '../slices';
import type { Part, Snapshot } from './database';
import { listed, type Hit } from './games';
import type { ExplorerReply, NotableOrder } from './protocol';
import { coverageFor, queryFor } from './searches';

const MOST_NOTABLE = 8;
/** Above any two ratings together, and above any day. */
const [RATINGS, DAYS] = [20_000, 1e8];

/** The best few games, each once though the files may repeat it. */
class Notable {
  private readonly best: (Hit & { readonly merit: number; readonly identity: number })[] = [];

  constructor(private readonly order: NotableOrder) {}

  get hits(): readonly Hit[] {
    return this.best;
  }

  offer(part: Part, game: number): void {
    const { best } = this;
    const { whiteRating, blackRating, day } = part.table.columns;
    const strength = whiteRating[game] + blackRating[game];
    const merit = this.order === 'latest' ? day[game] * RATINGS + strength : strength * DAYS + day[game];
    if (best.length === MOST_NOTABLE && merit <= best[MOST_NOTABLE - 1].merit) return;
    const identity = identityOf(part.table, game);
    if (best.some((each) => each.identity === identity)) return;
    best.push({ part, game, merit, identity });
    best.sort((a, b) => b.merit - a.merit).splice(MOST_NOTABLE);
  }
}

function* explore(
  snapshot: Snapshot,
  pattern: WholePattern,
  query: Query,
  order: NotableOrder,
): Work<ExplorerReply> {
  const [explorer, notable] = [new Explorer(pattern, query), new Notable(order)];
  for (const part of snapshot.parts) {
    yield* explorer.prepare(part.table);
    yield explorer.add(part.table, (game) => notable.offer(part, game));
  }
  const result = explorer.result();
  return {
    ...result,
    total: explorer.total(),
    player: subjectOf(query)?.text.replace(/\*$/, ''),
    notable: notable.hits.map(listed),
    coverage: yield* coverageFor(snapshot, query, result.games),
  };
}

export function serveExplorer(session: Session): void {
  session.answer('scoresheet/explore', async (params, token) => {
    const focus = session.focusAt(params);
    const position = focus && chessStepAt(focus)?.position();
    if (!position) return { refusal: t('There is no chess game here') };
    const query = queryFor({ search: params.search });
    if ('refusal' in query) return query;
    const snapshot = await session.database.snapshot('brief');
    return inBackground(explore(snapshot, patternOf(position), query, params.order), token);
  });
}
