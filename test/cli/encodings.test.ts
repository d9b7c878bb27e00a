import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { chess, scoresheet } from '../support/cli';

const on = (bytes, ...args) => scoresheet([...args, 'a.pgn'], { files: { 'a.pgn': bytes } });
/** Each character of the string is one byte. */
const raw = (text) => Buffer.from(text, 'latin1');
const utf8 = (text) => Buffer.from(text).toString('latin1');
const formatted = (text, ...args) => on(raw(text), 'format', ...args).bytes.toString('latin1');

const MULLER = '[White "M\xfcller, J\xfcrgen"]\n\n1. e4 *\n\n';
const HUBNER = utf8('[White "Hübner"]\n\n1. d4 *\n\n');

describe('joined files', () => {
  test.each([
    ['Windows-1252, then UTF-8', MULLER + HUBNER],
    ['UTF-8, then Windows-1252', HUBNER.repeat(3) + MULLER],
    ['Windows-1252, then UTF-8 with a mark', MULLER + utf8('\ufeff') + HUBNER],
  ])('%s', (_, text) => {
    const { stdout, exit } = on(raw(text), 'convert', '--to', 'pgn');
    expect([new Set(stdout.match(/(?<=White ").*(?=")/g)), exit]).toEqual([
      new Set(['Müller, Jürgen', 'Hübner']),
      0,
    ]);
  });

  test('a mark starts a new file even in mid-line, as when the one before has no last line break', () => {
    const text = `[White "M\xfcller"]\n\n1. e4 {gr\xf6\xdfer} *${utf8('\ufeff')}${HUBNER}`;
    expect(on(raw(text), 'convert', '--to', 'pgn').stdout).toBe(
      on(raw(text.replace('*', '*\n\n')), 'convert', '--to', 'pgn').stdout,
    );
    expect(on(raw(text), 'check').stdout).not.toContain('stray-text');
  });

  test('an error on a line that mixes encodings comes with the advice of --encoding', () => {
    const { stdout, stderr } = on(raw(`1. ${utf8('♘')}f3 {\xe9} *\n`), 'check', '-q');
    expect([stdout, stderr]).toEqual([
      expect.stringMatching(/^a.pgn:1:4: error/),
      expect.stringContaining('--encoding'),
    ]);
  });
});

describe('--encoding', () => {
  const wide = (text) => Buffer.from(text, 'utf16le');
  test.each([
    ['check a.pgn', '1 ply: 0 errors'],
    ['check --jobs 2 .', '0 errors'],
    ['run a.pgn', 'e2 to e4'],
    ['run a.tictactoe', 'X plays A1'],
    ['run a.droids', 'Robot ID0 0 1 N'],
    ['convert a.pgn --to pgn', '{Таль}'],
    ['find --fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR a.pgn', 'a.pgn:1:4'],
  ])('is heard by scoresheet %s', (call, said) => {
    const files = {
      'a.pgn': wide('1. e4 {Таль} *\n'),
      'a.tictactoe': wide('A1\n'),
      'a.droids': wide('1 1\n0 0 N\nF\n'),
    };
    expect(scoresheet([...call.split(' '), '--encoding', 'utf-16le'], { files })).toMatchObject({
      stdout: expect.stringContaining(said),
      exit: 0,
    });
  });

  test('is heard by chess, on standard input too', () => {
    expect(chess(['--encoding', 'cp1251', '-'], { input: iconv.encode('ж2-e4\n', 'cp1251') }).stderr).toBe(
      "scan error unexpected character : 'ж'\n",
    );
  });

  test('with an unknown name is one wrong call', () => {
    expect(on('', 'check', '--encoding', 'klingon', 'a.pgn')).toMatchObject({
      stderr: expect.stringMatching(/^scoresheet: --encoding .*'klingon'.*\n$/),
      exit: 64,
    });
  });
});

describe('format keeps the bytes', () => {
  test.each([
    ['that Windows-1252 leaves undefined', '\x81\x8d\x8f\x90\x9d\xe9', []],
    ['of a line that mixes encodings', `${utf8('é')} \xe9`, []],
    ['of Windows-1251', '\xd2\xe0\xeb\xfc\x98', ['--encoding', 'cp1251']],
    ['of Shift JIS, where one is a }', '\x83\x7d\x8f\xab', ['--encoding', 'shift_jis']],
    ['that are not the UTF-8 asked for', '\xe9 \xfc', ['--encoding', 'utf-8']],
  ])('%s', (_, comment, args) => {
    expect(formatted(`1.e4 {${comment}}   e5 *\n`, ...args)).toBe(`1. e4 {${comment}} 1... e5 *\n`);
  });

  test('of joined files, over many blocks', () => {
    const text = (MULLER + HUBNER).repeat(8000);
    expect(formatted(text.replaceAll('1. ', '1.')) === text.slice(0, -1)).toBe(true);
  });

  test('of one game whose lines differ, though characters are dropped between them', () => {
    const tags = `[White "\xfc"]\n[Black "${utf8('ü')}"]\n[Site "\x8d\xfc"]\n\n`;
    expect(formatted(`${tags}1.\xa0e4 {\x81} *\n`)).toBe(`${tags}1. e4 {\x81} *\n`);
  });

  test('of a move file', () => {
    const files = { 'a.chess': raw(`// \x81\xe9\ne2\x96e4\n// ${utf8('é')}\n`) };
    expect(scoresheet(['format', 'a.chess'], { files }).bytes).toEqual(
      raw(`// \x81\xe9\ne2-e4\n// ${utf8('é')}\n`),
    );
  });

  test.each([
    ['would come onto one line', `1.e4 {\xe9}\ne5 {${utf8('é')}} *\n\n`],
    ['hold one character, dropped once and kept once', `1.\xa0e4\n{a${utf8('\xa0')}b} *\n\n`],
  ])('by leaving a game as it is, where two encodings %s', (_, game) => {
    const { bytes, stderr } = on(raw(`${game}[Event "B"]\n1.d4 *\n`), 'format');
    expect(bytes.toString('latin1')).toBe(`${game}[Event "B"]\n\n1. d4 *\n`);
    expect(stderr).toMatch(/^scoresheet: a.pgn:1: left as it is: .*--encoding/);
  });

  test('or stops at those that it cannot write back', () => {
    expect(on(Buffer.concat([Buffer.from('\ufeff1.e4 *\n\n', 'utf16le'), raw('x')]), 'format')).toMatchObject(
      {
        stderr: expect.stringContaining('cannot format a.pgn:3: '),
        exit: 65,
      },
    );
  });
});

test.each(['\r\n', '\r'])('converted games are parted by their own line break, %j', (lineBreak) => {
  const text = '[Event "A"]\n\n1. e4 *\n\n[Event "B"]\n\n1. d4 *\n'.replaceAll('\n', lineBreak);
  expect(on(text, 'convert', '--to', 'pgn').stdout).toBe(text);
});
