// Diagrams among games, in all that reads many games or runs an engine.
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scoresheet } from '../support/cli';
import { fakeEngine } from '../support/fakeEngine';
import { folderWith } from '../support/folder';
import { at, startServer } from '../support/lsp';

const FENS = ['8/8/8/8/3N4/8/8/8 w - - 0 1', '8/8/8/8/8/8/8/8 w - - 0 1', 'K6K/8/8/8/8/8/8/k6p b - - 0 1'];
const lesson = (fen) => `[Repertoire "white"]\n[SetUp "1"]\n[FEN "${fen}"]\n\n{ [%csl Gd4] } *\n\n`;
const TEXT = `${FENS.map(lesson).join('')}[Repertoire "white"]\n\n1. e4 *\n`;
const files = { 'a.pgn': TEXT };

test('the commands take diagrams as they take games', () => {
  const run = (...args) => scoresheet([...args, 'a.pgn'], { files });
  for (const command of ['check', 'format', 'find', 'explore', 'merge'])
    expect([command, run(command).exit]).toEqual([command, 0]);
  expect(run('convert', '--to', 'fen').stdout.split('\n', 3)).toEqual(FENS);
  expect(run('find', '--fen', FENS[0]).stdout).toMatch(/^a.pgn:3:\d+: at the start\n$/);
  expect(run('merge').stdout).toContain(FENS[0]);
  expect(run('gaps', '--repertoire', 'a.pgn').exit).toBe(0);
});

test('the server explores and trains around a diagram, and starts no engine on it', async () => {
  const server = await startServer({ params: { rootUri: pathToFileURL(folderWith(files)).href } });
  const document = await server.open('pgn', TEXT);
  const engine = fakeEngine();
  expect(await document.diagnostics()).toEqual([]);
  for (const [index, fen] of FENS.entries()) {
    const place = at(6 * index + 2, 0);
    expect(await document.own('explore', place, { search: '' })).toMatchObject({ fen, moves: [] });
    for (const job of ['analyse', 'review'])
      expect((await document.own(job, place, { engine: engine.path })).refusal).toMatch(/diagram/);
  }
  const train = (method, params) => server.connection.sendRequest(`scoresheet/${method}`, params);
  await train('trainingLogs', { logs: [] });
  const place = { uri: document.uri, position: at(2, 0) };
  const [{ subject }] = await train('trainingChoices', { job: 'drill', place });
  expect((await train('startTraining', { subject, notes: [] })).view.pictures[0].scene.fen).toMatch(
    /^rnbqkbnr/,
  );
  const solving = await train('startTraining', { subject: { job: 'solve', uri: document.uri }, notes: [] });
  expect(solving).toHaveProperty('refusal');
});
