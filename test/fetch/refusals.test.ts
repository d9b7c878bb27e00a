import { readdirSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { chapter, chessComGame, lichessGames, trouble } from '../support/sites';
import { useSites } from './fetching';

const world = useSites();
const { status, webPage } = trouble;
const STUDY = 'lichess.org/study/study001';
const siteOf = (source) => (source.startsWith('chess') ? world.chessCom : world.lichess);
const endless = (piece) => (response) => {
  const write = () => response.destroyed || response.write(piece, write);
  response.write('[Event "?"]\n\n{', write);
};

beforeEach(() => {
  world.lichess.games = lichessGames(1);
  world.lichess.studies.study001 = [chapter('chapter1', '1. e4')];
  world.chessCom.games = [chessComGame(1, '2024-01-05')];
});

test.each([
  ['lichess:nobody', [], /^lichess has no player 'nobody'$/],
  ['lichess:nobody', [webPage(404)], /no player 'nobody', or else a web page came/],
  ['chess.com:nobody', [], /^chess.com has no player 'nobody'$/],
  ['chess.com:ann_r', [status(410)], /no longer gives the games of 'ann_r'/],
  ['lichess.org/nothing1', [], /no game 'nothing1'/],
  ['lichess.org/study/nothing1', [], /no study 'nothing1'/],
  ['lichess.org/broadcast/-/-/nothing1', [], /no broadcast 'nothing1'/],
  [STUDY, [webPage(403)], /study is private/],
  ['lichess:ann_r', [webPage(200)], /a web page in place of games/],
  ['lichess:ann_r', [webPage(200, 'text/plain')], /a web page in place of games/],
  ['chess.com:ann_r', [webPage(403)], /a web page in place of games/],
  ['lichess:ann_r', [webPage(502)], /problem of its own \(HTTP 502\)/],
  ['lichess:ann_r', [status(200, {}, 'Down for repairs')], /cannot be read as games/],
  ['chess.com:ann_r', [status(200, {}, '{"archives": ["elsewhere"]}')], /cannot be read as games/],
  ['chess.com:ann_r', [status(200, {}, 'null')], /cannot be read as games/],
  ['lichess:ann_r', [status(429, { 'retry-after': '0' }), status(429)], /rate limit\)\. Try again/],
  ['lichess:ann_r', [status(429, { 'retry-after': '9999' })], /rate limit\)\. Try again/],
  ['lichess:ann_r', Array(6).fill(status(302, { location: '/round' })), /refused \(HTTP 302\)/],
  ['lichess:ann_r', [endless('x'.repeat(65_536))], /over 16 MB/],
  ['lichess:ann_r', [endless(`${'x'.repeat(2000)} 1\n`)], /over 16 MB/],
  ['chess.com:ann_r', [endless(' '.repeat(65_536))], /over 128 MB/],
])('%s: failure %# has its own message, and leaves no file', async (source, troubles, message) => {
  siteOf(source).troubles = troubles;
  const { failure, lines } = await world.fetch(source);
  expect(failure.message).toMatch(message);
  expect([lines, readdirSync(world.folder)]).toEqual([[], []]);
});

test.each([trouble.silence(), trouble.stallAt(30)])('a site that stalls is given up', async (stall) => {
  world.lichess.troubles = [stall];
  const { failure } = await world.fetch('lichess:ann_r', { patience: 100 });
  expect(failure.message).toBe('lichess has sent nothing for 0.1 s');
});

test('no network is said', async () => {
  world.lichess.close();
  expect((await world.fetch('lichess:ann_r')).failure.message).toMatch(/reached: the connection was refused/);
});

test('a dropped connection is said in words', async () => {
  world.lichess.troubles = [(response) => response.socket.end()];
  expect((await world.fetch('lichess:ann_r')).failure.message).toBe(
    'lichess cannot be reached: the connection was dropped. Check the network, and any proxy',
  );
});

test('after a rate limit it waits a minute, or as long as it is told, and can be cancelled', async () => {
  world.lichess.troubles = [status(429), status(429, { 'retry-after': '0' })];
  const controller = new AbortController();
  const said = [];
  const onWait = (text) => said.push(text) && controller.abort();
  expect(await world.fetch('lichess:ann_r', { signal: controller.signal, onWait })).toMatchObject({
    failure: undefined,
  });
  expect(said).toEqual(['lichess has had too many requests (a rate limit). Waiting 60 s']);
  expect(await world.fetch('lichess:ann_r')).toMatchObject({ added: 1 });
});

test('a token opens a private study, also after a redirect within lichess', async () => {
  world.lichess.secret = 'secret';
  expect((await world.fetch(STUDY)).failure.needsToken).toBe(true);
  world.lichess.troubles = [status(301, { location: '/api/study/study001.pgn' })];
  expect(await world.fetch(STUDY, { token: 'secret\n' })).toMatchObject({ added: 1 });
});

test('a token goes to no other host, and into no message', async () => {
  world.lichess.troubles = [
    status(302, { location: `${world.database.address}/?secret` }),
    status(401, {}, 'secret'),
  ];
  const reports = [await world.fetch(STUDY, { token: 'secret' })];
  expect(world.database.requests).toEqual([]);
  for (const token of ['secret', 'sec\nret secret']) reports.push(await world.fetch(STUDY, { token }));
  expect(reports.map(({ failure }) => failure.message).join()).toMatch(
    /not followed.*not accept the token.*no token has/,
  );
  await world.fetch('chess.com:ann_r', { token: 'secret' });
  expect(JSON.stringify([reports, world.chessCom.requests, world.text()])).not.toContain('secret');
});
