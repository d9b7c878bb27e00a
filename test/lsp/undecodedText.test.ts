import { expect, test } from 'vitest';
import { at, startServer } from '../support/lsp';

const TEXT = '1. d4 *\n\n[White "M\ufffdller, J\ufffdrgen"]\n\n1.e2e4 *\n';
const FORMATTING = { options: { tabSize: 2, insertSpaces: true } };
const warnings = async (file) => (await file.diagnostics()).filter(({ code }) => code === 'undecoded-text');

test.each(['chess', 'droids', 'tictactoe', 'chifoumi', 'snake'])(
  'a %s file is warned about',
  async (language) => {
    const file = await (await startServer()).open(language, '// d\ufffdbut\n');
    expect(await warnings(file)).toMatchObject([{ severity: 2, range: { start: at(0, 4), end: at(0, 5) } }]);
  },
);

test('the warning counts the characters, moves with the first, and goes with the last', async () => {
  const file = await (await startServer()).open('pgn', TEXT);
  await file.edit(at(0, 0), at(0, 0), '\n');
  expect(await warnings(file)).toMatchObject([
    { range: { start: at(3, 9) }, message: expect.stringMatching(/2 in the file.*Saving will destroy/) },
  ]);
  await file.edit(at(3, 8), at(3, 22), 'Müller');
  expect(await warnings(file)).toEqual([]);
});

test('no edit is handed out until the user allows it', async () => {
  const server = await startServer();
  const file = await server.open('pgn', TEXT);
  const range = { start: at(4, 3), end: at(4, 3) };
  const actions = (only = undefined) => file.ask('codeAction', { range, context: { diagnostics: [], only } });
  const editsOnOffer = async () => ({
    format: Boolean(await file.ask('formatting', FORMATTING)),
    quickFix: (await actions()).some(({ edit }) => edit),
    fixAll: (await actions(['source.fixAll'])).some(({ edit }) => edit),
  });
  expect(await editsOnOffer()).toEqual({ format: false, quickFix: false, fixAll: false });
  expect(server.all('window/showMessageRequest')[0].actions).toEqual([{ title: 'Allow Edits' }]);
  const [{ command }] = await actions();
  await server.connection.sendRequest('workspace/executeCommand', command);
  expect(await editsOnOffer()).toEqual({ format: true, quickFix: true, fixAll: true });
});

test('our own client, which rereads such a file, is refused no edit', async () => {
  const file = await (await startServer({ options: { preview: true } })).open('pgn', TEXT);
  expect(await warnings(file)).toMatchObject([{ message: expect.stringContaining('lost earlier (2 in') }]);
  expect(await file.ask('formatting', FORMATTING)).not.toBeNull();
});
