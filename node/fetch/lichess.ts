// A player's games, a game, a study or a broadcast, from lichess.
import { LONGEST_GAME } from '../../core/chess/pgn/syntax/limits';
import { chapterKey, tagValue } from '../../core/fetch/identity';
import { isWithin, overlap, type Period } from '../../core/fetch/period';
import { GameCollector, type ServedGame } from '../../core/fetch/served';
import type { LichessPage } from '../../core/fetch/source';
import { periodsToAsk, withReply, type ListedGame } from '../../core/fetch/timeline';
import { t } from '../../core/text/l10n';
import { quoted } from '../../core/text/printable';
import { EXIT, Failure } from '../files/failure';
import { MEGABYTE } from '../files/source';
import { startOf } from './dates';
import { Refusal, TokenFailure, cutShort, notGames, tooLarge, whenMissing } from './failures';
import type { Job } from './job';
import { Listing } from './listings';
import { Service } from './service';
import { titleList } from './titles';

const WITH_FIGURES = 'clocks=true&evals=true&opening=true';
/** The least `since` or `until` that lichess takes. */
const EARLIEST_TIME = 1_356_998_400_070;
const LONGEST_PAGE = 128 * MEGABYTE;

async function* gamesAt(lichess: Service, path: string, missing: string): AsyncGenerator<ServedGame> {
  const collector = new GameCollector();
  try {
    for await (const piece of lichess.pieces(path, 'application/x-chess-pgn')) {
      yield* collector.add(piece);
      if (collector.isDamaged) throw notGames(lichess.name);
      if (collector.rest.length > LONGEST_GAME) throw tooLarge(lichess.name, LONGEST_GAME);
    }
  } catch (error) {
    if (error instanceof Refusal && error.status === 401 && lichess.hasToken)
      throw new TokenFailure(t('lichess does not accept the token. It may have expired'));
    throw whenMissing(error, missing);
  }
  yield* collector.finish();
  if (collector.isDamaged) throw (/^\s*\[/.test(collector.rest) ? cutShort : notGames)(lichess.name);
}

function playerPath(name: string, { from, to }: Period): string {
  // lichess has at times left out a game that began exactly at `since`.
  const since = from > EARLIEST_TIME ? `&since=${from - 1}` : '';
  const until = to < Infinity ? `&until=${Math.max(to, EARLIEST_TIME)}` : '';
  return `/api/games/user/${name}?sort=dateAsc&ongoing=true&${WITH_FIGURES}${since}${until}`;
}

export async function fetchLichessPlayer(name: string, job: Job): Promise<void> {
  const { request, destination, period: wanted } = job;
  const lichess = new Service('lichess', request);
  const listing = new Listing<ListedGame[]>(lichess.base, name);
  const missing = t('lichess has no player {0}', quoted(name));
  const seen = new Set<string>();
  const unfinished = new Set<string>();
  let listed = listing.read() ?? [];

  async function ask(period: Period): Promise<void> {
    const before = listed;
    const reply = { from: period.from, starts: new Map<string, number>(), isWhole: false };
    const keep = (): void => listing.write(withReply(before, reply));
    for await (const game of gamesAt(lichess, playerPath(name, period), missing)) {
      const start = startOf(game.tags);
      const isAborted = !game.isFinished && tagValue(game.tags, 'Termination') === 'Abandoned';
      if (isAborted || (start !== undefined && !isWithin(wanted, start))) continue;
      if (start !== undefined) reply.starts.set(game.key, start);
      seen.add(game.key);
      destination.atNextSave(keep);
      if (game.isFinished) await destination.add([game]);
      else unfinished.add(game.key);
      request.onProgress(t('game {0} ({1})', seen.size, tagValue(game.tags, 'UTCDate')));
    }
    reply.isWhole = true;
    listed = withReply(before, reply);
    destination.atNextSave(keep);
  }

  // With no listing, all games must be gone through once. The new ones need not wait for that.
  const latest = listed.length === 0 && destination.latestStart(name);
  const recent = latest && overlap({ from: latest, to: Infinity }, wanted);
  if (recent) await ask(recent);
  const isHeld = (key: string): boolean => seen.has(key) || destination.games.get(key) === true;
  // A new file takes nothing on trust.
  const trusted = listed.some(([key]) => isHeld(key)) ? listed : [];
  for (const period of periodsToAsk(trusted, wanted, isHeld)) await ask(period);
  if (unfinished.size > 0)
    job.remarks.push(t('Games still being played, left for later: {0}', unfinished.size));
}

function pathOf({ kind, id, chapter }: LichessPage): string {
  if (kind === 'game') return `/game/export/${id}?${WITH_FIGURES}`;
  if (kind === 'study') return `/api/study/${id}${chapter ? `/${chapter}` : ''}.pgn?orientation=true`;
  return `/api/broadcast/${kind === 'round' ? 'round/' : ''}${id}.pgn`;
}

function missingText({ kind, id, chapter }: LichessPage): string {
  const name = quoted(chapter ? `${id}/${chapter}` : id);
  if (kind === 'study') return t('lichess has no study {0}', name);
  return kind === 'game' ? t('lichess has no game {0}', name) : t('lichess has no broadcast {0}', name);
}

function whenPrivate(error: unknown, { hasToken }: Service): unknown {
  if (!(error instanceof Refusal) || (error.status !== 401 && error.status !== 403)) return error;
  return new TokenFailure(
    hasToken
      ? t('That study is private or may not be exported, and the token does not open it. It needs study:read')
      : t('That study is private, or may not be exported. A lichess token of one of its members opens it'),
  );
}

/** Nothing is written unless all of it has come. */
export async function fetchLichessPage(
  page: LichessPage,
  { request, destination, remarks }: Job,
): Promise<void> {
  const { kind, id, chapter } = page;
  const lichess = new Service('lichess', request);
  const games: ServedGame[] = [];
  let length = 0;
  try {
    for await (const game of gamesAt(lichess, pathOf(page), missingText(page))) {
      if ((length += game.text.length) > LONGEST_PAGE) throw tooLarge(lichess.name, LONGEST_PAGE);
      if (kind !== 'round' || !chapter || game.key === chapterKey(id, chapter)) games.push(game);
      request.onProgress(t('game {0}', games.length));
    }
  } catch (error) {
    throw kind === 'study' ? whenPrivate(error, lichess) : error;
  }
  if (games.length === 0 && (chapter || kind === 'game'))
    throw new Failure(missingText(page), EXIT.unreadable);
  await destination.add(games);
  const keys = new Set(games.map(({ key }) => key));
  const gone = [...destination.titles].flatMap(([key, title]) =>
    key.startsWith(chapterKey(id)) && !keys.has(key) ? title : [],
  );
  if (!chapter && gone.length > 0)
    remarks.push(t('No longer on lichess, but kept here: {0}', titleList(gone)));
}
