import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { at, settled, startServer } from '../support/lsp';
import { LONG, LONGER, SHORT, played } from '../support/rounds';

test('a Repertoire tag is warned about until it names a side', async () => {
  const document = await (await startServer()).open('pgn', '[Repertoire "Najdorf"]\n\n1. e4 c5 *\n');
  expect(await document.diagnostics()).toMatchObject([
    { code: 'repertoire-tag', severity: 2, range: { start: at(0, 13), end: at(0, 20) } },
  ]);
  await document.edit(at(0, 13), at(0, 13), 'black ');
  expect(await document.diagnostics()).toEqual([]);
});

const WHOLE = played(`${LONGER} 1-0`);
const CUT = played(`${SHORT} *`);
const OTHER = played('1. d4 1-0');

async function withDuplicate(text) {
  const document = await (await startServer()).open('pgn', text);
  const duplicates = () => document.published()?.diagnostics.filter(({ code }) => code === 'duplicate-game');
  expect(await settled(duplicates)).toHaveLength(1);
  return { document, duplicates };
}

test.each([
  [WHOLE + CUT + OTHER, [['Delete this copy', WHOLE + OTHER]]],
  [CUT + OTHER + WHOLE, [['Delete the copy at line 1', OTHER + WHOLE]]],
  [
    played(`${SHORT} *`, { WhiteElo: '1800', PlyCount: '6', Annotator: 'Li' }) +
      played(`${LONGER} 1-0`, { Annotator: '?' }),
    [
      [
        'Delete the copy at line 1, and give its further tags to the other',
        played(`${LONGER} 1-0`, { Annotator: 'Li', WhiteElo: '1800' }),
      ],
    ],
  ],
  [played(`${LONG} 1-0`) + played(`${LONG} 1-0`, { White: 'Roy, Alan' }), []],
  [WHOLE + played(`${SHORT} {my note} *`), []],
])('the fix of a duplicate deletes the poorer copy, unless it has notes (%#)', async (text, expected) => {
  const { document, duplicates } = await withDuplicate(text);
  const diagnostics = duplicates();
  const actions = await document.ask('codeAction', { range: diagnostics[0].range, context: { diagnostics } });
  const fixed = ({ documentChanges }) =>
    TextDocument.applyEdits(TextDocument.create('', '', 0, text), documentChanges[0].edits);
  expect(actions.map(({ title, edit }) => [title, fixed(edit)])).toEqual(expected);
});

test('a duplicate follows edits at once, and is looked for again after them', async () => {
  const { document, duplicates } = await withDuplicate(OTHER + WHOLE + WHOLE);
  await document.edit(at(0, 0), at(0, 0), '\n');
  expect(await document.diagnostics()).toMatchObject([
    { message: 'The file has this game already, at line 10', range: { start: at(17, 0), end: at(17, 14) } },
  ]);
  await document.edit(at(11, 8), at(11, 9), '2');
  expect(await document.diagnostics()).toEqual([]);
  await document.edit(at(19, 8), at(19, 9), '2');
  expect(await settled(duplicates)).toHaveLength(1);
});
