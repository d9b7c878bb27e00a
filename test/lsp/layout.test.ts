import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startServer } from '../support/lsp';

const PACKED = '1. e4 (1. d4) *\n';
const INDENTED = '1. e4\n  (1. d4)\n*\n';

test.each([
  ['packed', [PACKED, PACKED]],
  ['indented', [INDENTED, INDENTED]],
  ['keep', [PACKED, INDENTED]],
  [7, [PACKED, INDENTED]],
])('Format Document follows the layout setting %j', async (layout, wanted) => {
  const server = await startServer();
  const text = [PACKED, INDENTED].join('\n');
  const document = await server.open('pgn', text);
  await server.configure({ format: { layout } });
  const edits = await document.ask('formatting', { options: { tabSize: 4, insertSpaces: true } });
  expect(TextDocument.applyEdits(TextDocument.create('', '', 1, text), edits)).toBe(wanted.join('\n'));
});
