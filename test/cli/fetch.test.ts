import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { range, useSites } from '../fetch/fetching';
import { SCORESHEET, scoresheet } from '../support/cli';
import { lacksProgram } from '../support/machine';
import {
  board,
  chapter,
  lichessGame,
  lichessGames,
  monthFile,
  numbersIn,
  packed,
  startSite,
  trouble,
} from '../support/sites';
import { startTerminal } from '../support/terminal';

const world = useSites();
const INTO_FILE = ['fetch', 'lichess:ann_r', '--out', 'games.pgn'];

/** Not `scoresheet`, which would keep the stand-ins in this process from answering. */
function start(args, { env = {}, shell = 'exec "$@"' } = {}) {
  const options = { cwd: world.folder, env: { ...process.env, ...env } };
  const child = spawn('sh', ['-c', shell, 'sh', process.execPath, SCORESHEET, ...args], options);
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { child, ended: ended.then(([stdout, stderr, [exit]]) => ({ stdout, stderr, exit })) };
}
const run = (args, options) => start(args, options).ended;
const wholeGames = (count) =>
  lichessGames(count)
    .map(({ pgn }) => `${pgn}\n`)
    .join('\n');

test('with no --out it prints, each time, and stops when the reader does', async () => {
  world.lichess.games = lichessGames(2);
  world.lichess.troubles.push(trouble.twice());
  for (let times = 0; times < 2; times++)
    expect(await run(['fetch', 'lichess:ann_r'])).toEqual({ stdout: wholeGames(2), stderr: '', exit: 0 });
  world.lichess.games = lichessGames(5000);
  world.lichess.troubles.push(trouble.slowly(50));
  expect(await run(['fetch', 'lichess:ann_r'], { shell: '"$@" | head -1' })).toMatchObject({ stderr: '' });
});

test.each([
  [[], /no SOURCE/],
  [['ann'], /give lichess:NAME/],
  [['masters', '--out', 'masters.pgn'], /takes a folder/],
  [['masters'], /needs --out FOLDER/],
  [['lichess:ann', '--since', '2024-13'], /--since: the calendar has no/],
  [['lichess:ann', '--since', '2024', '--until', '2023'], /is before/],
  [['lichess.org/study/study001', '--since', '2024'], /narrows only/],
  [['lichess:ann', '--out', '--since'], /--out takes the name/],
])('fetch %j is a wrong call', (args, message) => {
  expect(scoresheet(['fetch', ...args])).toMatchObject({ exit: 64, stderr: expect.stringMatching(message) });
});

test('a private study needs LICHESS_TOKEN, and a changed one --overwrite', async () => {
  Object.assign(world.lichess, { secret: 'secret', studies: { study001: [chapter('chapter1', '1. e4')] } });
  const args = ['fetch', 'https://lichess.org/study/study001?x=1', '--out', 'games.pgn'];
  expect(await run(args)).toMatchObject({
    exit: 69,
    stderr: expect.stringMatching(/private.*LICHESS_TOKEN/),
  });
  const env = { LICHESS_TOKEN: 'secret' };
  await run(args, { env });
  world.edit((old) => old.replace('1. e4', '1. e4 { Mine }'));
  world.lichess.studies.study001 = [chapter('chapter1', '1. d4')];
  expect(await run(args, { env })).toMatchObject({ exit: 1, stderr: expect.stringContaining('--overwrite') });
  expect(world.text()).toContain('Mine');
  expect(await run([...args, '--overwrite'], { env })).toMatchObject({ exit: 0 });
  expect(world.text()).toContain('1. d4 *');
});

test('a folder gets a file with the usual name', async () => {
  world.lichess.games = lichessGames(1);
  await run(['fetch', 'lichess:Ann_R', '--out', 'mine/']);
  expect((await run(['fetch', 'lichess:ann_r', '--out', 'mine'])).stderr).toBe(
    'Nothing new for lichess-ann_r.pgn\n',
  );
});

test.each(['my-games', 'ann.2024'])('--out %s gets the extension that other commands need', async (name) => {
  world.lichess.games = lichessGames(1);
  const args = ['fetch', 'lichess:ann_r', '--out', name];
  expect((await run(args)).stderr).toBe(`Added 1 game to ${name}.pgn\n`);
  expect((await run(args)).stderr).toBe(`Nothing new for ${name}.pgn\n`);
});

test('a broadcast that has changed in both places exits as a study does', async () => {
  const args = ['fetch', 'lichess.org/broadcast/-/-/round001', '--out', 'games.pgn'];
  world.lichess.rounds.round001 = [board('board001', '1. e4')];
  await run(args);
  world.edit((old) => old.replace('1. e4', '1. e4 { Mine }'));
  world.lichess.rounds.round001 = [board('board001', '1. e4 e5')];
  expect(await run(args)).toMatchObject({ exit: 1, stderr: expect.stringContaining('--overwrite') });
});

test('master games can be searched as they come', async () => {
  world.database.files[monthFile('2025-01')] = packed(lichessGame(7).pgn);
  expect((await run(['fetch', 'masters', '--out', 'masters'])).stderr).toContain('CC BY-SA 4.0');
  expect((await run(['find', '--player', 'ann_r', 'masters'])).stdout).toContain('rival7');
});

test('a proxy is used unless NO_PROXY says otherwise, and its password is never shown', async () => {
  const proxy = await startSite(() => `${lichessGame(9).pgn}\n`);
  onTestFinished(proxy.close);
  world.lichess.games = lichessGames(1);
  const through = (http_proxy, no_proxy = '') =>
    run(['fetch', 'lichess:ann_r'], { env: { http_proxy, no_proxy } });
  expect(numbersIn((await through(proxy.address)).stdout)).toEqual([9]);
  expect(numbersIn((await through(proxy.address, '127.0.0.1')).stdout)).toEqual([1]);
  const { stderr, exit } = await through('//me:password@');
  expect([exit, stderr.includes('password')]).toEqual([64, false]);
});

test('an https site is asked through a tunnel, whose refusal is said', async () => {
  const proxy = await startSite(() => undefined);
  onTestFinished(proxy.close);
  proxy.server.on('connect', (_, socket) => socket.end('HTTP/1.1 407 No\r\n\r\n'));
  const SCORESHEET_LICHESS_URL = world.lichess.address.replace('http', 'https');
  const env = { SCORESHEET_LICHESS_URL, https_proxy: proxy.address, no_proxy: '' };
  expect((await run(INTO_FILE, { env })).stderr).toContain('the proxy refused (HTTP 407)');
});

test('a kill leaves whole games, and the next fetch goes on from there', async () => {
  world.lichess.games = lichessGames(3000);
  world.lichess.troubles.push(trouble.slowly(20));
  const { child, ended } = start(INTO_FILE);
  await expect.poll(() => world.numbers().length).toBeGreaterThan(0);
  child.kill('SIGKILL');
  await ended;
  const had = world.numbers().length;
  expect(world.text()).toBe(wholeGames(had));
  world.lichess.sent.length = 0;
  await run(INTO_FILE);
  expect([world.text() === wholeGames(3000), world.lichess.sent.length]).toEqual([true, 3001 - had]);
});

test('a write that is cut short, as by a full disk, leaves the file as it was', async () => {
  world.lichess.games = lichessGames(2);
  await run(INTO_FILE);
  world.lichess.games = lichessGames(200);
  world.lichess.troubles.push(trouble.stallAt(-20));
  expect((await run(INTO_FILE, { shell: 'ulimit -f 20; exec "$@"' })).exit).not.toBe(0);
  expect(world.text()).toBe(wholeGames(2));
  await run(INTO_FILE);
  expect(world.numbers()).toEqual(range(1, 200));
});

test('two commands at once write each game once', async () => {
  world.lichess.games = lichessGames(300);
  world.lichess.troubles.push(trouble.slowly(8), trouble.slowly(8));
  const ends = await Promise.all([run(INTO_FILE), run(INTO_FILE)]);
  expect([ends.map(({ exit }) => exit), world.numbers()]).toEqual([[0, 0], range(1, 300)]);
});

test.skipIf(lacksProgram('tmux'))('a terminal shows progress, and Ctrl+C keeps what has come', async () => {
  world.lichess.games = lichessGames(3000);
  world.lichess.troubles.push(trouble.slowly(50));
  const terminal = startTerminal([process.execPath, SCORESHEET, ...INTO_FILE], { cwd: world.folder });
  await terminal.shows(/Fetching: game \d+ \(2024\.01\.\d\d\)/);
  terminal.press('C-c');
  await terminal.endsRestored(130);
  expect(terminal.screen()).toMatch(
    new RegExp(`^Added ${world.numbers().length} games? to games.pgn\nFetch again`),
  );
});
