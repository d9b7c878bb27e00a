import { expect, test } from 'vitest';
import { hasUtf8Line, isUtf8, withUtf8LinesDecoded } from '../../client/src/encoding/bytes';
import { misreadWords, restorations } from '../../client/src/encoding/misreadWords';

const latin1 = (text) => Buffer.from(text, 'latin1');
const asLatin1 = (text) => Buffer.from(text).toString('latin1');

test('a letter may lie across two slices of a large file', () => {
  const bytes = Buffer.from(`${'a'.repeat(2 ** 24 - 1)}ü`);
  expect([isUtf8(bytes), isUtf8(bytes.subarray(0, -1))]).toEqual([true, false]);
});

test('only a line with letters beyond ASCII counts as UTF-8', () => {
  expect(['plain\nMüller', `Müller\n${asLatin1('Łasker')}`].map(latin1).map(hasUtf8Line)).toEqual([
    false,
    true,
  ]);
});

test('the UTF-8 lines of a mixed file are not encoded twice, and keep what was typed in them', () => {
  const text = `Müller →?\r\n${asLatin1('Łasker')} ?→ 😀`;
  const saved = latin1(text.replace(/[^\0-\xff]/g, '?'));
  expect(withUtf8LinesDecoded(text, saved)).toBe('Müller →?\r\nŁasker ?→ 😀');
});

test.each([
  ['new M_ller M_ller Wei_', 'new Müller Möller Weiß'],
  ['Wei_ M_ller M_ller M_ller', 'Weiß Müller Möller Möller'],
  ['M_ller M_ller Wei_er', 'Müller Möller Weißer'],
  ['M_ller M_ller x_ y_', 'Müller Möller x_ y_'],
])('the letters go back into %s', (edited, expected) => {
  const file = latin1('Müller Möller Weiß');
  let text = edited.replaceAll('_', '\ufffd');
  const found = restorations(text, misreadWords(file.toString(), file.toString('latin1')));
  for (const { offset, length, text: word } of found.sort((a, b) => b.offset - a.offset))
    text = text.slice(0, offset) + word + text.slice(offset + length);
  expect(text.replaceAll('\ufffd', '_')).toBe(expected);
});
