// Studies, broadcasts and single games, which may change on the site.
import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { applyEdits } from '../../core/text/edits';
import { board, chapter, lichessGame, lichessGames, pgnOf, trouble } from '../support/sites';
import { forgetListings, useSites } from './fetching';

const world = useSites();
const moves = () =>
  world
    .text()
    .match(/^1\..*/gm)
    .map((line) => line.trim());

describe('a study', () => {
  const STUDY = 'https://lichess.org/study/study001';
  const serve = (...lines) =>
    void (world.lichess.studies.study001 = lines.map((line, at) => chapter(`chapter${at}`, line)));

  test('comes with its orientation, and is sound PGN', async () => {
    serve('1. e4 { Best } (1. d4)', '1. c4');
    expect((await world.fetch(STUDY)).lines).toEqual(['Added 2 chapters to games.pgn']);
    expect(world.lichess.requests[0].url.search).toBe('?orientation=true');
    expect(moves()).toEqual(['1. e4 { Best } (1. d4) *', '1. c4 *']);
    expect(pgnLanguage.analyze(world.text(), {}).problems).toEqual([]);
  });

  test('updates although it was formatted, marked as a repertoire and taken to another machine', async () => {
    serve('1. e4!? { Best } { [%cal Ge2e4] } 1... e5', '1. c4');
    await world.fetch(STUDY);
    world.edit((text) => applyEdits(text, pgnLanguage.format(text, {}, { continues: false })));
    world.edit((text) =>
      `; Mine\n${text.replace('[Result', '[Repertoire "White"]\n[Result')}`.replaceAll('\n', '\r\n'),
    );
    world.edit((text) => text.replace(/1\.\.\. ?/, ''));
    forgetListings();
    serve('1. e4 c5', '1. c4', '1. f4');
    expect(await world.fetch(STUDY)).toMatchObject({ added: 1, updated: 1, conflicts: [] });
    expect(moves()).toEqual(['1. e4 c5 *', '1. c4 *', '1. f4 *']);
    expect(world.text()).toMatch(/^; Mine\r\n[^*]*\*"\][^*]*\[Repertoire "White"\][^*]*1\. e4/);
    expect(world.text()).not.toMatch(/[^\r]\n/);
  });

  test.each([
    ['a comment', 'e4', 'e4 { Mine }'],
    ['a sign', 'e4', 'e4!'],
    ['a deleted variation', ' (1. d4)', ''],
    ['a tag', '[Result', '[Annotator "Me"]\n[Result'],
  ])('keeps %s until told otherwise, and updates the other chapters', async (_, old, mine) => {
    serve('1. e4 (1. d4)', '1. c4');
    await world.fetch(STUDY);
    world.edit((text) => text.replace(new RegExp(`${old.replace(/[[().]/g, '\\$&')}(?!\\w*"\\])`), mine));
    const changed = world.text();
    expect(await world.fetch(STUDY, { overwrite: true })).toMatchObject({
      lines: ['Nothing new for games.pgn'],
    });
    serve('1. e4 (1. d4) e5', '1. c4 e5');
    const { lines, conflicts } = await world.fetch(STUDY);
    expect(lines).toEqual([
      'Updated in games.pgn: 1',
      "Changed both here and on the site, so left as it is: 'chapter0'",
    ]);
    expect(world.text().split('\n\n[')[0]).toBe(changed.split('\n\n[')[0]);
    await world.fetch(STUDY, { overwrite: conflicts.map(({ key }) => key) });
    expect(moves()).toEqual(['1. e4 (1. d4) e5 *', '1. c4 e5 *']);
  });

  test('that came by other means is taken for changed if it differs, and followed if it does not', async () => {
    serve('1. e4', '1. c4');
    writeFileSync(world.path, world.lichess.studies.study001.join('\n\n'));
    serve('1. e4 e5', '1. c4');
    await world.fetch(STUDY);
    serve('1. e4 e5', '1. c4 e5');
    await world.fetch(STUDY);
    expect(moves()).toEqual(['1. e4 *', '1. c4 e5 *']);
  });

  test('keeps a chapter that is gone, and says so; one chapter can be fetched alone', async () => {
    serve('1. e4', '1. c4');
    await world.fetch(`${STUDY}/chapter1`);
    serve('1. e4');
    expect((await world.fetch(STUDY)).lines).toContain("No longer on lichess, but kept here: 'chapter1'");
    expect(moves()).toEqual(['1. c4 *', '1. e4 *']);
  });

  test('is not touched by a reply that breaks off', async () => {
    serve('1. e4', '1. c4');
    await world.fetch(STUDY);
    serve('1. e4 e5', '1. c4 e5');
    world.lichess.troubles.push(trouble.endAt(-8));
    expect((await world.fetch(STUDY)).failure.message).toBe('lichess broke off its reply');
    expect(moves()).toEqual(['1. e4 *', '1. c4 *']);
  });

  test('whose chapters have no address and the same tags is not doubled', async () => {
    const plain = (...lines) => lines.map((line) => pgnOf({ Event: 'Lines', Result: '*' }, line));
    world.lichess.studies.study001 = plain('1. e4', '1. c4');
    await world.fetch(STUDY);
    world.lichess.studies.study001 = plain('1. e4 e5', '1. c4');
    await world.fetch(STUDY);
    expect(moves()).toEqual(['1. e4 e5 *', '1. c4 *']);
  });

  test('made from a game counts as that game, and is not replaced by it', async () => {
    world.lichess.games = lichessGames(1);
    world.lichess.studies.study001 = [chapter('chapter0', '1. d4', { Site: 'https://lichess.org/game0001' })];
    await world.fetch(STUDY);
    await world.fetch('lichess:ann_r');
    expect(moves()).toEqual(['1. d4 *']);
  });
});

describe('a broadcast', () => {
  const ROUND = 'https://lichess.org/broadcast/open/round-1/round001';

  test('updates the games that are going on, unless they are annotated', async () => {
    world.lichess.rounds.round001 = [board('board001', '1. e4'), board('board002', '1. d4')];
    await world.fetch(ROUND);
    world.edit((text) => text.replace('1. d4', '1. d4 { Mine }'));
    world.lichess.rounds.round001 = [board('board001', '1. e4 e5', '1-0'), board('board002', '1. d4 d5')];
    expect(await world.fetch(ROUND)).toMatchObject({
      updated: 1,
      conflicts: [{ title: 'White board002 – Black' }],
    });
    expect(moves()).toEqual(['1. e4 e5 1-0', '1. d4 { Mine } *']);
  });

  test('completes games that were saved by hand, if they hold only moves and clocks', async () => {
    const saved = ['1. e4 { [%clk 1:30:00] }', '1. e4 { Mine }', '1. a4'];
    writeFileSync(world.path, saved.map((line, at) => board(`board00${at}`, line)).join('\n\n'));
    world.lichess.rounds.round001 = saved.map((_, at) => board(`board00${at}`, '1. e4 e5'));
    await world.fetch(ROUND);
    expect(moves()).toEqual(['1. e4 e5 *', '1. e4 { Mine } *', '1. a4 *']);
  });

  test("gives one board for a board's address", async () => {
    world.lichess.rounds.round001 = [board('board001', '1. e4'), board('board002', '1. d4')];
    await world.fetch(`${ROUND}/board002`);
    expect(moves()).toEqual(['1. d4 *']);
  });
});

test("a game that was fetched while it was played is completed by the player's fetch", async () => {
  world.lichess.games = [lichessGame(1, { moves: '1. d4', Result: '*' })];
  await world.fetch('lichess.org/game0001');
  expect(moves()).toEqual(['1. d4 *']);
  world.lichess.games = lichessGames(1);
  await world.fetch('lichess:ann_r');
  expect(world.text()).toBe(`${lichessGame(1).pgn}\n`);
});
