// A player's games from chess.com, which files them by the month in which they ended.
import { gameTexts } from '../../core/chess/pgn/syntax/games';
import { keyOfAddress } from '../../core/fetch/identity';
import { isWithin, overlap } from '../../core/fetch/period';
import { servedGame, withTags, type ServedGame } from '../../core/fetch/served';
import { t } from '../../core/text/l10n';
import { quoted } from '../../core/text/printable';
import { EXIT, Failure } from '../files/failure';
import { MEGABYTE } from '../files/source';
import { periodOfDate } from './dates';
import { Refusal, cutShort, notGames, unavailable, whenMissing } from './failures';
import type { Job } from './job';
import { Listing } from './listings';
import { Service } from './service';

const LONGEST_MONTH = 128 * MEGABYTE;
const DAY = 24 * 60 * 60 * 1000;
/** chess.com's replies may be a day old, and its months need not be those of UTC. */
const SETTLING_TIME = 2 * DAY;

/** By `2024/03`, the key and the end of each game. Only months that can no longer change are listed. */
type ListedMonths = Record<string, [key: string, end: number][] | undefined>;

interface Entry {
  readonly url?: unknown;
  readonly pgn?: unknown;
  readonly end_time?: unknown;
}

async function listAt(chessCom: Service, path: string, field: string): Promise<unknown[]> {
  const text = await chessCom.text(path, 'application/json', LONGEST_MONTH);
  let list: unknown;
  try {
    list = (JSON.parse(text) as Record<string, unknown> | null)?.[field];
  } catch {
    throw (/^\s*(\{|$)/.test(text) ? cutShort : notGames)(chessCom.name);
  }
  if (!Array.isArray(list)) throw notGames(chessCom.name);
  return list as unknown[];
}

/** Only the month is taken from each address, so that the list cannot send us elsewhere. */
async function monthsOf(chessCom: Service, path: string, name: string): Promise<string[]> {
  const addresses = await listAt(chessCom, `${path}/archives`, 'archives').catch((error: unknown) => {
    if (error instanceof Refusal && error.status === 410)
      throw new Failure(t('chess.com no longer gives the games of {0}', quoted(name)), EXIT.unreadable);
    throw whenMissing(error, t('chess.com has no player {0}', quoted(name)));
  });
  const months = addresses.map((address) => {
    const month = /\/(\d{4}\/(?:0[1-9]|1[0-2]))\/?$/.exec(String(address))?.[1];
    if (!month) throw notGames(chessCom.name);
    return month;
  });
  return [...new Set(months)].sort();
}

function gameIn(text: string): ServedGame | undefined {
  const [game] = gameTexts(text);
  return game?.tags.length ? servedGame(text, game) : undefined;
}

/** It gets a `Link` if it has none, since the next fetch knows it by that. */
function gameOf({ pgn, url }: Entry): ServedGame | undefined {
  const game = typeof pgn === 'string' ? gameIn(pgn) : undefined;
  if (!game || game.addresses.length > 0 || typeof url !== 'string' || !keyOfAddress(url)) return game;
  return gameIn(withTags(game, [{ name: 'Link', value: url.replace(/\s/g, '') }]));
}

export async function fetchChessComPlayer(name: string, job: Job): Promise<void> {
  const { request, destination, period, remarks } = job;
  const chessCom = new Service('chess.com', request);
  const listing = new Listing<ListedMonths>(chessCom.base, name);
  const listed = listing.read() ?? {};
  const path = `/pub/player/${name.toLowerCase()}/games`;
  const months = await monthsOf(chessCom, path, name);
  const toAsk = months.filter((month) => {
    const { from, to } = periodOfDate(month);
    const known = listed[month];
    if (known) return known.some(([key, end]) => isWithin(period, end) && !destination.games.get(key));
    return overlap({ from, to }, period) !== undefined;
  });
  const refused: string[] = [];
  let withoutPgn = 0;
  for (const [at, month] of toAsk.entries()) {
    request.onProgress(t('month {0} of {1}: {2}', at + 1, toAsk.length, month));
    const { from, to } = periodOfDate(month);
    const isSettled = month !== months.at(-1) && Date.now() > to + SETTLING_TIME;
    const entries = await listAt(chessCom, `${path}/${month}`, 'games').catch((error: unknown) => {
      // One month that always fails must not keep back all those after it.
      if (!(error instanceof Refusal) || !(error.status >= 500 || [404, 410].includes(error.status)))
        throw error;
      if (error.status === 410) remarks.push(t('chess.com no longer gives the games of {0}', month));
      else refused.push(month);
    });
    if (!entries) continue;
    const games: [string, number][] = [];
    for (const entry of entries as (Entry | null)[]) {
      const end = typeof entry?.end_time === 'number' ? entry.end_time * 1000 : from;
      const game = entry && gameOf(entry);
      if (game) games.push([game.key, end]);
      if (!isWithin(period, end)) continue;
      if (game) await destination.add([game]);
      else withoutPgn++;
    }
    // A month is named only if it has games, so an empty one is a slip of the site's.
    if (isSettled && entries.length > 0) listed[month] = games;
    destination.atNextSave(() => listing.write(listed));
  }
  if (withoutPgn > 0) remarks.push(t('Games with no PGN, such as bughouse, passed over: {0}', withoutPgn));
  if (refused.length > 0)
    throw unavailable(t('chess.com lists these months, but did not send them: {0}', refused.join(', ')));
}
