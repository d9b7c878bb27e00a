// Which encoding a game file is read and saved in.
import { beforeEach, expect, test, vi } from 'vitest';
import { Rereader } from '../../client/src/encoding/reading';
import { keepLettersOnSave, savesDone } from '../../client/src/encoding/saving';
import { flush } from './channel';
import { user } from './fakeVscode';

vi.mock('vscode', () => import('./fakeVscode'));

const MULLER = Buffer.from('{Müller}', 'latin1');

beforeEach(() => {
  user.reset();
  new Rereader();
  keepLettersOnSave();
});

test.each([
  ['a.pgn', MULLER, {}, 'windows1252'],
  ['a.pgn', Buffer.from([0x81]), {}, 'iso88591'],
  ['a.pgn', MULLER, { candidateGuessEncodings: ['utf8', 'iso88592'] }, 'iso88592'],
  ['a.pgn', Buffer.from('{M\ufffdller}'), {}, 'utf8'],
  ['a.txt', MULLER, {}, 'utf8'],
])('%s with the bytes %s and the settings %j is read as %s', async (name, bytes, settings, encoding) => {
  user.settings = settings;
  const document = user.open(name, bytes);
  await flush();
  expect(document.encoding).toBe(encoding);
});

test('a text that was typed in before it could be reopened gets its letters back by an edit', async () => {
  const document = user.open('a.pgn', MULLER);
  document.change(`${document.getText()} 1. e4`);
  await flush();
  expect([document.getText(), document.encoding]).toEqual(['{Müller} 1. e4', 'utf8']);
});

test.each([
  ['{Müller, Möller}', Buffer.from('{Müller, Möller}', 'latin1'), []],
  [
    '{Müller, Łasker}',
    Buffer.from('\ufeff{Müller, Łasker}'),
    [expect.stringContaining('now saved as UTF-8')],
  ],
])('an 8-bit file saved as %s changes its encoding only if it must', async (text, bytes, messages) => {
  const document = user.open('a.pgn', MULLER, 'windows1252');
  document.change(text);
  user.save(document);
  await savesDone();
  expect([user.disk.get(String(document.uri)), document.getText(), user.messages]).toEqual([
    bytes,
    text,
    messages,
  ]);
});
