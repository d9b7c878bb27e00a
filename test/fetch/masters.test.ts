import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { lichessGame, monthFile, packed, trouble } from '../support/sites';
import { range, useSites } from './fetching';

const world = useSites();
const MONTHS = range(0, 13).map((month) => new Date(Date.UTC(2024, month)).toISOString().slice(0, 7));
const LAST = monthFile('2025-02');
const fetchMasters = (more) => world.fetch('masters', { path: world.folder, ...more });
const fetchLast = () => fetchMasters({ since: '2025-02' });
const names = () => readdirSync(world.folder).sort();
const downloads = () => world.database.requests.slice(2).map(({ headers }) => headers.range ?? 'whole');
const expectLastIsSound = () => {
  expect(names()).toEqual([LAST]);
  expect(readFileSync(join(world.folder, LAST))).toEqual(world.database.files[LAST]);
};

beforeEach(() => {
  for (const [at, month] of MONTHS.entries())
    world.database.files[monthFile(month)] = packed(lichessGame(at).pgn);
});

test('the last twelve months come with their licence, and later only what is new or damaged', async () => {
  expect((await fetchMasters()).lines.join()).toMatch(/^Added 12 months .*CC BY-SA 4\.0/);
  expect(names()).toEqual(MONTHS.slice(2).map(monthFile));
  world.database.files[monthFile('2025-03')] = packed('1. e4 *');
  writeFileSync(join(world.folder, LAST), 'damaged');
  expect(await fetchMasters()).toMatchObject({ added: 1, updated: 1 });
  expect([downloads().length, names().length]).toEqual([2, 13]);
});

test('dates choose the months', async () => {
  await fetchMasters({ until: '2024-02' });
  expect(names()).toEqual(MONTHS.slice(0, 2).map(monthFile));
  await fetchMasters({ since: '2024' });
  expect(names()).toHaveLength(14);
});

test.each([
  ['resumes', {}, ['bytes=100-']],
  ['does not resume', { resumes: false }, ['bytes=100-']],
  ['has a new file by then', { files: { [LAST]: packed('1. d4 *\n'.repeat(40)) } }, ['bytes=100-', 'whole']],
  ['has a shorter file by then', { files: { [LAST]: packed('1. d4 *') } }, ['bytes=100-', 'whole']],
])('half a file has another name, and is completed if the site %s', async (_, change, expected) => {
  world.database.troubles = [undefined, undefined, trouble.stallAt(100)];
  const controller = new AbortController();
  const fetching = fetchMasters({ since: '2025-02', signal: controller.signal });
  await expect.poll(() => readFileSync(join(world.folder, `.${LAST}.part`))).toHaveLength(100);
  controller.abort();
  expect(await fetching).toMatchObject({ added: 0, failure: undefined });
  expect(names()).toEqual([`.${LAST}.part`]);
  Object.assign(world.database, change);
  await fetchLast();
  expect(downloads()).toEqual(expected);
  expectLastIsSound();
});

test('a file with the wrong sum is not kept, and the others are', async () => {
  world.database.troubles = [undefined, undefined, trouble.twice()];
  const { failure } = await fetchMasters({ since: '2025' });
  expect(failure.message).toBe(`These files were not kept, since no published checksum fits them: ${LAST}`);
  expect(names()).toEqual([monthFile('2025-01')]);
});

test('the list can name no other host and no other folder, and the token stays away', async () => {
  world.database.listedAt = `${world.chessCom.address}/../..`;
  world.database.files[`../${monthFile('2025-03')}.sh`] = packed('');
  await fetchMasters({ since: '2025-02', token: 'secret' });
  expectLastIsSound();
  expect(world.chessCom.requests).toEqual([]);
  expect(JSON.stringify(world.database.requests)).not.toContain('secret');
});

test('two fetches at once download a file once', async () => {
  await Promise.all([fetchLast(), fetchLast()]);
  expect(world.database.requests.filter(({ path }) => path.endsWith(LAST))).toHaveLength(1);
  expectLastIsSound();
});
