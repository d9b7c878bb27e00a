import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder';
import { startBuiltServer } from '../support/lsp';

test('the built server indexes a large file on a thread of its own bundle', async () => {
  const rootUri = pathToFileURL(
    folderWith({ 'a.pgn': '[White "Tal"]\n\n1. e4 c5 1-0\n\n'.repeat(20_000) }),
  ).href;
  const { connection } = await startBuiltServer({ params: { rootUri } });
  const games = () => connection.sendRequest('scoresheet/games', { search: 'tal', from: 0, count: 1 });
  await expect.poll(games).toMatchObject({ total: 20_000, coverage: { remarks: [] } });
});
