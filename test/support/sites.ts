// Stand-ins on loopback for lichess, its database and chess.com, after their published descriptions.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

const HOUR = 3_600_000;
const FIRST_START = Date.UTC(2024, 0, 1, 0, 0, 0, 250);
const MOVES = '1. d4 { [%eval 0.2] [%clk 0:03:00] } 1... Nf6 { [%clk 0:03:00] } 2. c4 g6 3. Nc3 d5';

export const pgnOf = (tags, moves) =>
  `${Object.entries(tags)
    .map(([name, value]) => `[${name} "${value}"]\n`)
    .join('')}\n${moves} ${tags.Result}`;

function dateTags(time) {
  const [, date, clock] = /(.*)T(.{8})/.exec(new Date(time).toISOString());
  return { UTCDate: date.replaceAll('-', '.'), UTCTime: clock };
}

/** Game `number` begins so many hours into 2024. */
export function lichessGame(number, { start = FIRST_START + number * HOUR, moves = MOVES, ...more } = {}) {
  const id = `game${String(number).padStart(4, '0')}`.slice(-8);
  const tags = {
    Event: 'Casual blitz game',
    Site: `https://lichess.org/${id}`,
    White: 'Ann_R',
    Black: `rival${number}`,
    Result: '1/2-1/2',
    GameId: id,
    ...dateTags(start),
    Opening: 'Grünfeld Defense',
    ...more,
  };
  return { id, start, tags, pgn: pgnOf(tags, moves) };
}

export const lichessGames = (count, first = 1) =>
  Array.from({ length: count }, (_, at) => lichessGame(first + at));

export function chessComGame(number, end, kind = 'live') {
  const url = `https://www.chess.com/game/${kind}/${number}`;
  const tags = {
    Event: 'Live Chess',
    Site: 'Chess.com',
    White: 'Ann_R',
    Black: `pal${number}`,
    Result: '1-0',
    Link: url,
  };
  return { url, pgn: `${pgnOf(tags, MOVES)}\n`, end_time: Date.parse(end) / 1000, rules: 'chess' };
}

export const chapter = (id, moves, more = {}) =>
  pgnOf(
    {
      Event: `Lines: ${id}`,
      Result: '*',
      ChapterName: id,
      ChapterURL: `https://lichess.org/study/study001/${id}`,
      ...more,
    },
    moves,
  );

export const board = (id, moves, Result = '*') =>
  pgnOf(
    {
      Event: 'Open',
      White: `White ${id}`,
      Black: 'Black',
      Result,
      GameURL: `https://lichess.org/broadcast/open/round-1/round001/${id}`,
    },
    moves,
  );

/** What a site can do in place of a proper reply. Each gets the response, and the reply that was due. */
export const trouble = {
  status:
    (status, headers = {}, body = '') =>
    (response) =>
      response.writeHead(status, headers).end(body),
  webPage: (status, type = 'text/html') =>
    trouble.status(status, { 'content-type': type }, '<!DOCTYPE html><p>Log in'),
  silence: () => () => undefined,
  stallAt:
    (length) =>
    (response, { status, headers, body }) =>
      response.writeHead(status, headers).write(body.subarray(0, length)),
  cutAt:
    (length) =>
    (response, { status, headers, body }) => {
      response.writeHead(status, headers).flushHeaders();
      response.write(body.subarray(0, length), () => response.socket.end());
    },
  /** As if that were all. */
  endAt:
    (length) =>
    (response, { status, headers, body }) =>
      response.writeHead(status, headers).end(body.subarray(0, length)),
  twice:
    () =>
    (response, { status, headers, body }) =>
      response.writeHead(status, headers).end(Buffer.concat([body, body])),
  /** A game every so many milliseconds. */
  slowly:
    (pause) =>
    async (response, { status, headers, body }) => {
      response.writeHead(status, headers);
      for (const game of body.toString().split(/(?<=\n\n\n)/)) {
        if (response.destroyed) return;
        response.write(game);
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
      response.end();
    },
};

/** `answer` gives a body, `{ status, headers, body }`, or nothing for a 404. */
export async function startSite(answer) {
  const site = {
    requests: [],
    /** One for each coming request, or nothing to answer that one properly. */
    troubles: [],
    address: '',
    close: () => void server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    const url = new URL(request.url, site.address);
    site.requests.push({ url, path: url.pathname, headers: request.headers });
    if (!request.headers['user-agent']?.startsWith('Scoresheet/')) return trouble.webPage(403)(response);
    const given = answer(url, request.headers) ?? { status: 404, body: '{"error":"Not found"}' };
    const { status = 200, headers = {}, body = '' } = typeof given === 'string' ? { body: given } : given;
    const due = { status, headers, body: Buffer.from(body) };
    (site.troubles.shift() ?? trouble.endAt(Infinity))(response, due);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.address = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(site, { server });
}

const joined = (games) => games.map((game) => `${game}\n\n\n`).join('');

async function startLichess() {
  const data = { games: [], studies: {}, rounds: {}, secret: undefined, sent: [] };
  const site = await startSite(({ pathname, searchParams: query }, { authorization }) => {
    const name = /^\/api\/games\/user\/(.+)/.exec(pathname)?.[1].toLowerCase();
    const own = site.games.filter(({ tags }) =>
      [tags.White, tags.Black].some((each) => each.toLowerCase() === name),
    );
    if (own.length > 0) {
      const games = own
        .filter(
          ({ start }) => start > Number(query.get('since')) && start < Number(query.get('until') ?? Infinity),
        )
        .filter(({ tags }) => tags.Result !== '*' || query.get('ongoing') === 'true')
        .sort((a, b) => (a.start - b.start) * (query.get('sort') === 'dateAsc' ? 1 : -1));
      site.sent.push(...games.map(({ id }) => id));
      return joined(games.map(({ pgn }) => pgn));
    }
    const [, study, one] = /^\/api\/study\/(\w+)(?:\/(\w+))?\.pgn$/.exec(pathname) ?? [];
    if (study && site.secret && authorization !== `Bearer ${site.secret}`) return { status: 403 };
    const round = /^\/api\/broadcast\/(?:round\/)?(\w+)\.pgn$/.exec(pathname)?.[1];
    const games = site.studies[study]?.filter((each) => !one || each.includes(one)) ?? site.rounds[round];
    return games ? joined(games) : site.games.find(({ id }) => pathname === `/game/export/${id}`)?.pgn;
  });
  return Object.assign(site, data);
}

async function startChessCom() {
  const site = await startSite(({ pathname }) => {
    if (/[A-Z]/.test(pathname)) return { status: 301, headers: { location: pathname.toLowerCase() } };
    const wanted = /^\/pub\/player\/ann_r\/games\/(.+)/.exec(pathname)?.[1];
    const monthOf = ({ end_time }) => new Date(end_time * 1000).toISOString().slice(0, 7).replace('-', '/');
    const months = [...new Set(site.games.map(monthOf))].sort();
    if (wanted === 'archives')
      return JSON.stringify({
        archives: months.map((month) => `${site.listedAt}/pub/player/ann_r/games/${month}`),
      });
    return wanted && JSON.stringify({ games: site.games.filter((game) => monthOf(game) === wanted) });
  });
  return Object.assign(site, { games: [], listedAt: site.address });
}

export const monthFile = (month) => `lichess_db_broadcast_${month}.pgn.zst`;

/** A zstd frame of one block that is stored as it is. */
export function packed(text) {
  const bytes = Buffer.from(text);
  const head = Buffer.of(0x28, 0xb5, 0x2f, 0xfd, 0, 0x38, 0, 0, 0);
  head.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([head, bytes]);
}

async function startDatabase() {
  const site = await startSite(({ pathname }, { range }) => {
    const name = pathname.replace('/broadcast/', '');
    const names = Object.keys(site.files).sort().reverse();
    const sumOf = (each) => createHash('sha256').update(site.files[each]).digest('hex');
    if (name === 'list.txt') return names.map((each) => `${site.listedAt}/broadcast/${each}`).join('\n');
    if (name === 'sha256sums.txt') return names.map((each) => `${sumOf(each)}  ${each}\n`).join('');
    const body = site.files[name];
    const from = Number(/\d+/.exec(range ?? '')?.[0] ?? 0);
    if (!body || !from || !site.resumes) return body && { body };
    return from < body.length ? { status: 206, body: body.subarray(from) } : { status: 416 };
  });
  return Object.assign(site, { files: {}, resumes: true, listedAt: site.address });
}

/** Points this process, and those that it starts from now on, at new stand-ins. */
export async function startSites() {
  const [lichess, chessCom, database] = await Promise.all([startLichess(), startChessCom(), startDatabase()]);
  process.env.SCORESHEET_LICHESS_URL = lichess.address;
  process.env.SCORESHEET_CHESSCOM_URL = chessCom.address;
  process.env.SCORESHEET_LICHESS_DATABASE_URL = database.address;
  return {
    lichess,
    chessCom,
    database,
    close: () => [lichess, chessCom, database].forEach((site) => site.close()),
  };
}

/** The numbers of the stand-ins' games in a text, in order. */
export const numbersIn = (text) =>
  [...text.matchAll(/\[Black "(?:rival|pal)(\d+)"\]/g)].map(([, number]) => Number(number));
