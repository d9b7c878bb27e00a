import { expect, test } from 'vitest';
import { RICH_CLIENT, at, settled, startServer } from '../support/lsp';

const SHEET = '[Event "?"]\n\n1. e4 e5 2. Nf3 d6 3. d4 Bf5\n4. dxe5 Bxf3 5. Qxf3 dxe5 *\n';
const capabilities = {
  ...RICH_CLIENT,
  textDocument: { ...RICH_CLIENT.textDocument, publishDiagnostics: { relatedInformation: true } },
};

test('the earlier move is related information, and stays with its game as text is added above', async () => {
  const file = await (await startServer({ capabilities })).open('pgn', `[Event "?"]\n\n*\n\n${SHEET}`);
  const causes = async () =>
    (await file.diagnostics()).find(({ severity }) => severity === 1).relatedInformation;
  const cause = (line) => ({
    location: { uri: file.uri, range: { start: at(line, 25), end: at(line, 28) } },
    message: 'The slip may be here. Change 3... Bf5 to Bg4: the other 4 moves then play',
  });
  expect(await settled(causes)).toEqual([cause(6)]);
  await file.edit(at(0, 0), at(0, 0), '\n');
  expect(await settled(causes)).toEqual([cause(7)]);
});

test.each([
  [SHEET, true],
  ['1. e4 e5 2. Nf3 3. Nxe5 *', false],
])('only a sure repair is the preferred fix: %j', async (text, isPreferred) => {
  const file = await (await startServer()).open('pgn', text);
  const [{ range }] = await file.diagnostics();
  const [first] = await file.ask('codeAction', { range, context: { diagnostics: [] } });
  expect(first).toMatchObject({ title: expect.stringContaining('then play'), isPreferred });
});

test("at an error, no hint's fix is preferred, since an editor would list it above the repairs", async () => {
  const file = await (await startServer()).open('pgn', '1. d3 e6 2. Nf3 d5 3. Nd2');
  const range = { start: at(0, 25), end: at(0, 25) };
  const actions = await file.ask('codeAction', { range, context: { diagnostics: [] } });
  expect(actions.map(({ title, isPreferred }) => [title, isPreferred])).toEqual([
    ['Change 3. Nd2 to Nfd2 (one of 2 that fit equally)', false],
    ['Change 3. Nd2 to Nbd2 (one of 2 that fit equally)', false],
    ['Set the result to *', false],
  ]);
});
