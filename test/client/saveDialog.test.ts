// VS Code's own dialog adds `.pgn` to any other name, but a system's dialog may not.
import { expect, test, vi } from 'vitest';
import { saveGames } from '../../client/src/database/saveGames';
import { whyNameIsKept } from '../../core/database/baseFiles';
import { Uri, user, window, workspace } from './fakeVscode';

vi.mock('vscode', async () => ({ ...(await import('./fakeVscode')), ProgressLocation: {} }));

test.each([
  ['old.cbg', [], /^old\.cbg was not written\. ChessBase/],
  ['old.pgn', ['file:///old.pgn'], /^Saved 1 game/],
])('Save as PGN, given the name %s', async (name, written, message) => {
  user.reset();
  window.showSaveDialog = async () => Uri.parse(`file:///${name}`);
  window.withProgress = (_, work) => work({}, { onCancellationRequested() {} });
  Object.assign(workspace, { asRelativePath: () => name, getWorkspaceFolder: () => undefined });
  const request = async (method, { file }) => (method.endsWith('Kept') ? whyNameIsKept(file) : { games: 1 });
  await saveGames({ connection: { request, on: () => ({ dispose() {} }) } }, { search: '' });
  expect([[...user.disk.keys()], user.messages]).toEqual([written, [expect.stringMatching(message)]]);
});

test('a window with no folder offers a name in the home folder', async () => {
  user.reset();
  workspace.workspaceFolders = undefined;
  workspace.fs.stat = () => Promise.reject(new Error('No such file'));
  let offered;
  window.showSaveDialog = async ({ defaultUri }) => void (offered = String(defaultUri));
  await saveGames({ homeFolder: Uri.parse('file:///home/ann') }, { search: 'morphy' });
  expect(offered).toBe('file:///home/ann/morphy.pgn');
});
