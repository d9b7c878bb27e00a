// The request behind the explorer.
import { Explorer } from '../../../core/database/explorer';
import { subjectOf } from '../../../core/database/filters';
import { patternOf, type WholePattern } from '../../../core/database/patterns';
import type { Work } from '../../../core/database/work';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { chessStepAt } from '../document/focus';
import type { Session } from '../session';
import { inBackground } from '../slices';
import type { Part, Snapshot } from './database';
import { listed, type Hit } from './games';
import type { ExplorerReply, NotableOrder } from './protocol';
import { coverageFor, literalQueryFor, searchIn } from './searches';

const MOST_NOTABLE = 8;
/** Above any two ratings together, and above any day. */
const [RATINGS, DAYS] = [20_000, 1e8];

/** The best few games. */
class Notable {
  private readonly best: (Hit & { readonly merit: number })[] = [];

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
    best.push({ part, game, merit });
    best.sort((a, b) => b.merit - a.merit).splice(MOST_NOTABLE);
  }
}

function* explore(
  snapshot: Snapshot,
  pattern: WholePattern,
  search: string,
  order: NotableOrder,
): Work<ExplorerReply | Refusal> {
  const found = yield* searchIn(snapshot.parts, { search }, 'counting');
  if ('refusal' in found) return found;
  const subject = subjectOf(found.query);
  const [explorer, notable] = [new Explorer(pattern, subject), new Notable(order)];
  for (const part of found.parts) yield explorer.add(part, (game) => notable.offer(part, game));
  const result = explorer.result();
  return {
    ...result,
    total: explorer.total(),
    copies: explorer.copies,
    player: subject?.text.replace(/^=|\*$/g, ''),
    notable: notable.hits.map(listed),
    coverage: yield* coverageFor(snapshot, found, result.games),
  };
}

export function serveExplorer(session: Session): void {
  session.answer('scoresheet/explore', async (params, token) => {
    const focus = session.focusAt(params);
    const position = focus && chessStepAt(focus)?.position();
    if (!position) return { refusal: t('There is no chess game here') };
    const query = literalQueryFor({ search: params.search });
    if ('refusal' in query) return query;
    const snapshot = await session.database.snapshot('brief');
    return inBackground(explore(snapshot, patternOf(position), params.search, params.order), token);
  });
}
