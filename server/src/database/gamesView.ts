// The requests behind the Games view: its rows, opening one, and saving all.
import { asPgn } from '../../../core/database/extraction';
import { listGames, type GameList } from '../../../core/database/gameList';
import { firstOf, occurrencesIn } from '../../../core/database/places';
import { resultOf } from '../../../core/database/rows';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import type { SelectedSegment, WorkspaceDatabase } from '../../../workspace/database/database';
import { literalQueryFor } from '../../../workspace/database/searchText';
import type { Context, Server } from '../lsp/server';
import type { GameAddress, ListedGame, Order } from '../protocol/database';
import { addressIn, gameAt, listed, locatorFor, type WorkspaceGame } from './games';
import { startSearch, type StartedSearch } from './search';

const MOST_ROWS = 1000;
const MOST_SAVED_MEGABYTES = 256;
const SHORTEST_GAME = 400;
const SENT_CHARACTERS = 2 ** 20;

/** Waits for indexing only if the game has not been met yet. */
async function find(
  address: GameAddress | undefined,
  context: Context,
): Promise<{ hit: WorkspaceGame; database: WorkspaceDatabase } | Refusal> {
  for (const patience of address ? (['brief', 'whole'] as const) : []) {
    const database = await context.database(patience);
    const hit = address && gameAt(database.segments, address);
    if (hit) return { hit, database };
  }
  return { refusal: t('This game is no longer in the database') };
}

async function textsOf(
  database: WorkspaceDatabase,
  hits: readonly WorkspaceGame[],
  { task }: Context,
): Promise<string[]> {
  const reader = database.texts();
  const texts: string[] = [];
  try {
    for (const hit of hits) {
      const { language, options, table } = hit.segment;
      texts.push(asPgn(language, await reader.textOf(hit), options, resultOf(table, hit.game)));
      await task.pause();
    }
    return texts;
  } finally {
    await reader.close();
  }
}

export function serveGamesView(server: Server): void {
  /** Only one list is kept, since it can be large. With it, scrolling searches and sorts nothing. */
  let last: { selected: readonly SelectedSegment[]; order: string; list: GameList } | undefined;

  async function listFor(
    { database, query }: StartedSearch,
    order: Order | undefined,
  ): Promise<{ list: GameList; hitAt(index: number): WorkspaceGame }> {
    const selected = await database.selectAll(query, 'listing');
    if (last?.selected !== selected || last.order !== JSON.stringify(order))
      last = { selected, order: JSON.stringify(order), list: await database.run(listGames(selected, order)) };
    const { list } = last;
    const hitAt = (index: number): WorkspaceGame => {
      const { table, game } = list.placeOf(index);
      return { segment: selected[table], game };
    };
    return { list, hitAt };
  }

  server.answer(
    'scoresheet/games',
    'background',
    async ({ order, from: asked, count, ...search }, context) => {
      const found = await startSearch(context, 'brief', search);
      if ('refusal' in found) return found;
      const { list, hitAt } = await listFor(found, order);
      const total = list.order.length;
      const length = Math.min(count, MOST_ROWS);
      const from = Math.max(0, Math.min(asked, total - length));
      const rows: ListedGame[] = [];
      for (const index of list.order.subarray(from, from + length)) {
        rows.push(listed(hitAt(index)));
        await context.task.pause();
      }
      return { total, from, rows, coverage: await found.database.coverageOf(found.query, 'listing', total) };
    },
  );

  server.answer('scoresheet/locateGame', 'urgent', async ({ address, ...search }, context) => {
    const found = await find(address, context);
    if ('refusal' in found) return found;
    const { hit, database } = found;
    const query = literalQueryFor(search);
    const pattern = 'refusal' in query ? undefined : query.patterns.at(0);
    const text = pattern ? await database.textOf(hit) : '';
    const move = pattern && firstOf(occurrencesIn(hit.segment.language, text, hit.segment.options, pattern));
    const { uri, range } = locatorFor(context.client, hit, text)(move?.span ?? { start: 0, end: 0 });
    return { uri, position: range.end };
  });

  server.answer('scoresheet/gameText', 'urgent', async ({ uri }, context) => {
    const found = await find(addressIn(uri), context);
    if ('refusal' in found) return found;
    const text = await found.database.textOf(found.hit);
    return { text: found.hit.segment.language === 'pgn' ? `${text}\n` : text };
  });

  server.answer('scoresheet/extractGames', 'background', async ({ order, id, ...search }, context) => {
    const found = await startSearch(context, 'whole', search);
    if ('refusal' in found) return found;
    const { list, hitAt } = await listFor(found, order);
    const hits: WorkspaceGame[] = [];
    for (let length = 0; hits.length < list.order.length;) {
      const hit = hitAt(hits.length);
      hits.push(hit);
      // A base's games have no text to measure.
      length += Math.max(SHORTEST_GAME, hit.segment.table.columns.length[hit.game]);
      if (length > MOST_SAVED_MEGABYTES * 2 ** 20)
        return {
          refusal: t(
            'These games are over {0} MB. Save them with scoresheet find --pgn',
            MOST_SAVED_MEGABYTES,
          ),
        };
    }
    const texts = await textsOf(found.database, hits, context);
    let text = '';
    for (const [at, index] of list.order.entries()) {
      text += texts[index];
      if (text.length < SENT_CHARACTERS && at < texts.length - 1) continue;
      await context.client.connection.sendNotification('scoresheet/extracted', { id, text });
      text = '';
      await context.task.pause();
    }
    return { games: texts.length };
  });

  server.answer('scoresheet/leaveOut', 'urgent', ({ uris }, { store, client }) => {
    store.update({ leftOut: uris });
    client.notify('scoresheet/databaseChanged', {});
    return null;
  });
}
