// The list of games that a ChessBase base, or packed PGN, opens as.
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { game, writeBase } from '../support/chessbase/base';
import { folderWith } from '../support/folder';
import { puzzleWorkspace } from '../support/puzzleWorkspace';

const by = (white) => `[White "${white}"]\n\n1. e4 e5 1-0\n`;
const BASE = writeBase([game(by('Tal')), game('*', { type: 3 }), game(by('Leko'))]);

async function workspaceWith(files) {
  const workspace = await puzzleWorkspace(files);
  async function list(file, search = '') {
    await workspace.ask('extractGames', { file, search, id: 0 });
    const { refusal, rows, coverage } = await workspace.ask('games', { file, search, from: 0, count: 9 });
    return refusal ?? [...rows.map(({ white }) => white), ...coverage.remarks];
  }
  return { ...workspace, list };
}

test("it has that file's games and remarks alone, and saves those", async () => {
  const files = { ...BASE, 'a.pgn.gz': gzipSync(by('Tal')), 'bad.epd': 'garbage\n' };
  const { list, uriOf, ask } = await workspaceWith(files);
  const leftOut = 'not carried over from base.cbh: 1 guiding text';
  expect(await list(uriOf('base.cbh'))).toEqual(['Tal', 'Leko', leftOut]);
  expect(await list(uriOf('a.pgn.gz'), 'tal')).toEqual(['Tal']);
  expect(await ask('extractGames', { file: uriOf('base.cbh'), search: '', id: 1 })).toEqual({ games: 2 });
});

test('a file from outside the workspace is in the database until its list is closed', async () => {
  const { list, ask } = await workspaceWith({ 'a.pgn': by('Anand') });
  const file = `${pathToFileURL(folderWith(BASE))}/base.cbh`;
  expect((await list(file, 'leko'))[0]).toBe('Leko');
  await ask('leaveFile', { file });
  expect(await list(undefined)).toEqual(['Anand']);
});

test('a file that gives no games says why', async () => {
  const { list, uriOf } = await workspaceWith({ 'new.2cbh': 'x' });
  expect(await list(uriOf('new.2cbh'))).toMatch(
    /^cannot read new\.2cbh: it is in the format of ChessBase 17/,
  );
  expect(await list(uriOf('gone.cbh'))).toBe('gone.cbh is not among the files that can be read here');
});

test("a save dialog is told which names are a base's", async () => {
  const { ask, uriOf } = await workspaceWith({});
  expect(await ask('whyNameIsKept', { file: uriOf('base.CBG') })).toContain('choose another name');
  expect(await ask('whyNameIsKept', { file: uriOf('base.pgn') })).toBeNull();
});
