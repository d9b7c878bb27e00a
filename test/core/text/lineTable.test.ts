import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { LineTable } from '../../../workspace/documents/lines';

test("a line table places offsets as LSP's own document does", () => {
  const texts = fc.string({ unit: fc.constantFrom('a', '\r', '\n', '\r\n') });
  const numbers = fc.integer({ min: -1, max: 12 });
  fc.assert(
    fc.property(texts, numbers, numbers, (text, line, character) => {
      const [ours, theirs] = [new LineTable(text), TextDocument.create('', '', 0, text)];
      expect(ours.offsetAt({ line, character })).toBe(theirs.offsetAt({ line, character }));
      for (let offset = -1; offset <= text.length + 1; offset++)
        expect(ours.positionAt(offset)).toEqual(theirs.positionAt(offset));
    }),
  );
});
