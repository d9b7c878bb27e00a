import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { gamesOf } from '../../node/files/chunks';
import { Source } from '../../node/files/source';
import { folderWith } from '../support/folder';
import { scaledRuns } from '../support/runs';

async function* streamOf(...parts) {
  yield* parts;
}

function* cutEvery(bytes, length) {
  for (let start = 0; start < bytes.length; start += length) yield bytes.subarray(start, start + length);
}

const read = (bytes, encoding = undefined) => new Source(streamOf(bytes), { encoding }).readAll();

describe('bytes become text', () => {
  test('line by line, wherever the stream and the blocks are cut', async () => {
    const line = fc.record({
      text: fc.constantFrom('Müller, Jürgen', 'Hübner – €', '1. e4 e5', ''),
      encoding: fc.constantFrom('utf-8', 'windows-1252'),
      end: fc.constantFrom('\n', '\r\n', '\r'),
    });
    const lines = fc.array(line, { minLength: 4, maxLength: 9 });
    await fc.assert(
      fc.asyncProperty(lines, fc.integer({ min: 50, max: 700_000 }), async (lines, length) => {
        const once = Buffer.concat(
          lines.map(({ text, encoding, end }) => iconv.encode(text + end, encoding)),
        );
        const repeats = Math.ceil(600_000 / once.length);
        const source = new Source(streamOf(...cutEvery(Buffer.concat(Array(repeats).fill(once)), length)));
        const expected = lines.map(({ text, end }) => text + end).join('');
        return (await source.readAll()) === expected.repeat(repeats);
      }),
      scaledRuns(20),
    );
  });

  test.each([
    ['utf-8', undefined, 'a♘😀'],
    ['utf-8', undefined, 'é♘ '],
    ['utf-16le', 'utf-16le', 'a😀'],
    ['utf-16be', 'utf-16be', 'a😀'],
    ['shift_jis', 'shift_jis', '将棋ソ '],
  ])('in one line of %s that is longer than a block', async (saved, label, word) => {
    const text = word.repeat(200_000);
    expect((await read(iconv.encode(text, saved), label)) === text).toBe(true);
  });

  test.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])(
    'by the mark of %s, even a byte at a time',
    async (saved) => {
      const bytes = iconv.encode('\ufeffé\n\ufeffü', saved);
      const source = new Source(streamOf(...cutEvery(bytes, 1)), { encoding: 'koi8-r' });
      expect(await source.readAll()).toBe('é\n\ufeffü');
    },
  );

  test("by the user's label, even where they would pass for UTF-8", async () => {
    expect(await read(Buffer.from('ü'), 'latin1')).toBe('Ã¼');
  });

  test('after the mark of UTF-8, a joined file keeps its own encoding', async () => {
    const joined = (text, saved) => Buffer.concat([Buffer.from('\ufeffé\n'), iconv.encode(text, saved)]);
    expect(await read(joined('ü', 'latin1'))).toBe('é\nü');
    expect(await read(joined('Таль', 'cp1251'), 'cp1251')).toBe('é\nТаль');
  });
});

describe('a source', () => {
  test.each([
    ['UTF-8', Buffer.from('é'), undefined, false],
    ['other bytes', Buffer.of(0xe9), undefined, true],
    ['other bytes with a label', Buffer.of(0xef, 0xbb, 0xbf, 0xe9), 'latin1', false],
  ])('says whether it guessed the encoding of %s', async (_, bytes, encoding, hasGuessed) => {
    const source = new Source(streamOf(bytes), { encoding });
    expect([await source.readAll(), source.hasGuessedEncoding]).toEqual(['é', hasGuessed]);
  });

  test('takes strings as they are, without a mark', async () => {
    const source = new Source(streamOf('\ufeffé\ud83d', '\ude00', new Uint8Array([0xfc]), '!'), {
      encoding: 'latin1',
    });
    expect(await source.readAll()).toBe('é😀ü!');
  });

  test('knows - as an ordinary name, and keeps the cause of a failure', async () => {
    await expect(new Source('-').readAll()).rejects.toMatchObject({
      message: 'cannot read -: no such file or folder',
      cause: { code: 'ENOENT' },
    });
  });

  test('reads an endless stream no further than it is used, and then closes it', async () => {
    const state = { sent: 0, isClosed: false };
    async function* endless() {
      try {
        for (; ; state.sent++) yield Buffer.from('[Event "A"]\n\n1. e4 *\n\n'.repeat(1000));
      } finally {
        state.isClosed = true;
      }
    }
    const lines = [];
    for await (const { origin } of gamesOf(new Source(endless()), pgnLanguage)) {
      if (lines.push(origin.line) === 3) break;
    }
    expect([lines, state.isClosed]).toEqual([[0, 4, 8], true]);
    expect(state.sent).toBeLessThan(20);
  });
});

test('a file that is rewritten while it is read ends in an error, but not one that is replaced whole', async () => {
  const readWhile = async (change) => {
    const folder = folderWith({ 'a.pgn': '1. e4 *\n\n'.repeat(200_000), 'b.pgn': '' });
    const blocks = new Source(join(folder, 'a.pgn')).blocks();
    let text = (await blocks.next()).value;
    change(join(folder, 'a.pgn'), join(folder, 'b.pgn'));
    for await (const block of blocks) text += block;
    return text.length;
  };
  await expect(readWhile((path) => writeFileSync(path, '1. d4 *'))).rejects.toThrow('changed while');
  expect(await readWhile((path, other) => renameSync(other, path))).toBe(1_800_000);
});
