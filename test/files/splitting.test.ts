import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeNewFiles } from '../../node/files/newFiles';
import { nameKey, safeNames } from '../../node/files/safeNames';
import { Spool } from '../../node/files/spool';
import { folderWith } from '../support/folder';

test.each([
  [
    ['../../etc/passwd', 'C:\\x', '..'],
    ['_.._etc_passwd', 'C__x', '_'],
  ],
  [
    ['CON', 'nul.txt', 'com¹', 'Control'],
    ['CON_', 'nul_.txt', 'com¹_', 'Control'],
  ],
  [
    ['Open', 'OPEN', 'Open (2)', 'open.'],
    ['Open', 'OPEN (2)', 'Open (2) (2)', 'open (3)'],
  ],
  [
    ['Re\u0301ti', 'R\u00e9ti'],
    ['R\u00e9ti', 'R\u00e9ti (2)'],
  ],
  [
    ['a\u0007b\u202ec', '-rf', '.hidden', '1/2-1/2'],
    ['a_b_c', 'rf', 'hidden', '1_2-1_2'],
  ],
  [
    ['é'.repeat(300), 'é'.repeat(301)],
    ['é'.repeat(60), `${'é'.repeat(60)} (2)`],
  ],
])('the names of %j', (texts, names) => {
  expect(safeNames(texts, '')).toEqual(names);
});

test('any texts give names that a folder can hold side by side', () => {
  const unit = fc.constantFrom(...'aAßs./\\ ?(2)é\u0301\0😀');
  fc.assert(
    fc.property(fc.array(fc.string({ unit, maxLength: 4 })), (texts) => {
      const names = safeNames(texts, '.pgn');
      expect(new Set(names.map(nameKey)).size).toBe(texts.length);
      for (const name of names) expect(name).toMatch(/^[^. /\\?\0][^/\\?\0]*(?<![. ])\.pgn$/u);
    }),
  );
});

test('a failure halfway removes the files and folders that were made', () => {
  const root = folderWith();
  function* failing() {
    yield 'b';
    throw new Error('the disk is full');
  }
  const files = [
    { name: 'a.pgn', texts: ['a'] },
    { name: 'b.pgn', texts: failing() },
  ];
  expect(() => writeNewFiles(join(root, 'new/deep'), files)).toThrow('b.pgn: the disk is full');
  expect(readdirSync(root)).toEqual([]);
});

test('a spool gives each text back, from memory or from its file', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'grapheme' }), { maxLength: 30 }), (texts) => {
      const spool = new Spool(texts.length, 20);
      for (const text of texts) spool.add(text);
      expect(texts.map((_, at) => spool.textOf(texts.length - 1 - at))).toEqual(texts.toReversed());
      spool.close();
    }),
  );
});
