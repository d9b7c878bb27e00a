// The requests behind the Games view: its rows, opening one, and saving all.
import type { CancellationToken } from 'vscode-languageserver';
import { asPgn } from '../../../core/database/extraction';
import { listGames, type GameList } from '../../../core/database/gameList';
import { firstOf, occurrencesIn } from '../../../core/database/places';
import { resultOf } from '../../../core/database/rows';
import type { Work } from '../../../core/database/work';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import type { Session } from '../session';
import { inBackground, backgroundPacer } from '../slices';
import type { Part, Snapshot } from './database';
import { TextReader, gameAt, listed, locatorFor, textOfGame, type Hit } from './games';
import type { GameAddress, ListedGame, Order, Selection } from './protocol';
import { coverageFor, literalQueryFor, searchIn, type Found } from './searches';
import { addressIn } from './uris';

const MOST_ROWS = 1000;
const MOST_SAVED_MEGABYTES = 256;
const SENT_CHARACTERS = 2 ** 20;

interface GameListing {
  readonly found: Found;
  readonly list: GameList;
}

function hitAt(parts: readonly Part[], { tables, games }: GameList, found: number): Hit {
  return { part: parts[tables[found]], game: games[found] };
}

function* rowsOf(hits: readonly Hit[]): Work<ListedGame[]> {
  const rows: ListedGame[] = [];
  for (const hit of hits) yield void rows.push(listed(hit));
  return rows;
}

export function serveGamesView(session: Session): void {
  const { database } = session;
  let last: (GameListing & { readonly key: string }) | undefined;

  /** Kept, so that scrolling searches nothing. */
  async function listFor(
    { parts }: Snapshot,
    selection: Selection,
    order: Order | undefined,
    token: CancellationToken,
  ): Promise<GameListing | Refusal> {
    const key = JSON.stringify([selection.search, selection.fen, order]);
    const known = last?.key === key ? last.found.parts : undefined;
    if (last && known?.length === parts.length && parts.every(({ table }, at) => table === known[at].table))
      return last;
    const found = await inBackground(searchIn(parts, selection, 'listing'), token);
    if ('refusal' in found) return found;
    last = { key, found, list: await inBackground(listGames(found.parts, order), token) };
    return last;
  }

  /** Waits for indexing only if the game has not been met yet. */
  async function find(address: GameAddress | undefined): Promise<Hit | Refusal> {
    const hit =
      address &&
      (gameAt((await database.snapshot('brief')).parts, address) ??
        gameAt((await database.snapshot('whole')).parts, address));
    return hit ?? { refusal: t('This game is no longer in the database') };
  }

  session.answer('scoresheet/games', async ({ order, from: asked, count, ...selection }, token) => {
    const query = literalQueryFor(selection);
    if ('refusal' in query) return query;
    const snapshot = await database.snapshot('brief');
    const listing = await listFor(snapshot, selection, order, token);
    if ('refusal' in listing) return listing;
    const { found, list } = listing;
    const total = list.order.length;
    const length = Math.min(count, MOST_ROWS);
    const from = Math.max(0, Math.min(asked, total - length));
    const hits = Array.from(list.order.subarray(from, from + length), (at) =>
      hitAt(snapshot.parts, list, at),
    );
    const rows = await inBackground(rowsOf(hits), token);
    return { total, from, rows, coverage: await inBackground(coverageFor(snapshot, found, total), token) };
  });

  session.answer('scoresheet/locateGame', async ({ address, ...selection }) => {
    const hit = await find(address);
    if ('refusal' in hit) return hit;
    const query = literalQueryFor(selection);
    const pattern = 'refusal' in query ? undefined : query.patterns.at(0);
    const text = pattern ? await textOfGame(database.shelf, hit) : '';
    const move = pattern && firstOf(occurrencesIn(hit.part.language, text, hit.part.options, pattern));
    const { uri, range } = locatorFor(session, hit, text)(move?.span ?? { start: 0, end: 0 });
    return { uri, position: range.end };
  });

  session.answer('scoresheet/gameText', async ({ uri }) => {
    const hit = await find(addressIn(uri));
    if ('refusal' in hit) return hit;
    const text = await textOfGame(database.shelf, hit);
    return { text: hit.part.language === 'pgn' ? `${text}\n` : text };
  });

  session.answer('scoresheet/extractGames', async ({ order, id, ...selection }, token) => {
    const query = literalQueryFor(selection);
    if ('refusal' in query) return query;
    const snapshot = await database.snapshot('whole');
    const { parts, coverage } = snapshot;
    if (coverage.indexing)
      return { refusal: t('Indexing is stopped, so some games would be missing. Resume it first') };
    const listing = await listFor(snapshot, selection, order, token);
    if ('refusal' in listing) return listing;
    const { list } = listing;
    const hits = list.games.map((_, at) => hitAt(parts, list, at));
    const length = hits.reduce((sum, { part, game }) => sum + part.table.columns.length[game], 0);
    if (length > MOST_SAVED_MEGABYTES * 2 ** 20)
      return {
        refusal: t('These games are over {0} MB. Save them with scoresheet find --pgn', MOST_SAVED_MEGABYTES),
      };
    const [reader, pause] = [new TextReader(database.shelf), backgroundPacer(token)];
    const texts: string[] = [];
    try {
      for (const hit of hits) {
        const { language, options, table } = hit.part;
        texts.push(asPgn(language, await reader.textOf(hit), options, resultOf(table, hit.game)));
        await pause();
      }
    } finally {
      await reader.close();
    }
    let text = '';
    for (const [at, found] of list.order.entries()) {
      text += texts[found];
      if (text.length < SENT_CHARACTERS && at < texts.length - 1) continue;
      await session.connection.sendNotification('scoresheet/extracted', { id, text });
      text = '';
      await pause();
    }
    return { games: texts.length };
  });

  session.answer('scoresheet/leaveOut', ({ uris }) => {
    database.leftOut = uris;
    session.notify('scoresheet/databaseChanged', {});
    return null;
  });

  session.answer('scoresheet/indexing', ({ isOn }) => {
    database.index.turn(isOn);
    return null;
  });
}
