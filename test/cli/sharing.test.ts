import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, inflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { SCORESHEET, scoresheet } from '../support/cli';
import { folderWith } from '../support/folder';
import { lacksProgram } from '../support/machine';
import { startTerminal } from '../support/terminal';

const files = { 'a.pgn': '1. e4 {[%clk 0:01:00] Good} e5 (1... c5) 2. Nf3 *\n', 'b.chess': 'e2-e4\n' };
const run = (args, more = {}) => scoresheet(args.split(' '), { files: { ...files, ...more } });

describe('format --strip', () => {
  test('rewrites the PGN files of a folder, and passes over the others', () => {
    const { cwd, exit } = run('format --write --strip clocks --strip variations,signs .');
    expect([exit, readFileSync(join(cwd, 'a.pgn'), 'utf8')]).toEqual([0, '1. e4 {Good} 1... e5 2. Nf3 *\n']);
  });

  test('fails where a game keeps its notes', () => {
    const text = '[Variant "Crazyhouse"]\n\n1. e4 {private} *\n';
    expect(run('format --strip comments c.pgn', { 'c.pgn': text })).toMatchObject({
      stdout: text,
      stderr: expect.stringMatching(/c\.pgn:1:1.*Nothing was stripped/),
      exit: 1,
    });
  });

  test.each(['--strip clock a.pgn', '--strip= a.pgn', '--strip comments b.chess'])('refuses %s', (args) => {
    expect(run(`format ${args}`)).toMatchObject({ stdout: '', exit: 64 });
  });
});

test('convert --lines prints a game for each line, and passes over a game with an error', () => {
  const more = { 'c.pgn': '1. e4 Ke7 *\n\n1. d4 (1. c4) *\n' };
  expect(run('convert c.pgn --to pgn --lines', more)).toMatchObject({
    stdout: '1. d4 *\n\n1. c4 *\n',
    exit: 1,
  });
  expect(run('convert a.pgn --to fen --lines').exit).toBe(64);
});

/** Gives the colour at a point of an RGBA picture. */
function readPng(bytes) {
  const chunks = {};
  for (let at = 8; at < bytes.length;) {
    const end = at + 8 + bytes.readUInt32BE(at);
    expect(bytes.readUInt32BE(end)).toBe(crc32(bytes.subarray(at + 4, end)));
    (chunks[bytes.toString('latin1', at + 4, at + 8)] ??= []).push(bytes.subarray(at + 8, end));
    at = end + 4;
  }
  const size = chunks.IHDR[0].readUInt32BE(0);
  const data = inflateSync(Buffer.concat(chunks.IDAT));
  const row = 4 * size + 1;
  for (let at = 0; at < data.length; at++) {
    const column = at % row;
    if (column === 0) continue;
    const [left, up, corner] = [
      column > 4 ? data[at - 4] : 0,
      data[at - row] ?? 0,
      column > 4 ? (data[at - row - 4] ?? 0) : 0,
    ];
    const guess = left + up - corner;
    const nearest = [left, up, corner].sort((a, b) => Math.abs(guess - a) - Math.abs(guess - b))[0];
    data[at] += [0, left, up, (left + up) >> 1, nearest][data[at - column]];
  }
  const colourAt = (x, y) => data.toString('hex', y * row + 1 + 4 * x, y * row + 4 + 4 * x);
  return { size, text: String(chunks.tEXt), colourAt };
}

describe('pictures', () => {
  test('a PNG shows the position, its coordinates and who drew the pieces', () => {
    const { size, text, colourAt } = readPng(run('convert a.pgn --to png --ply 1').bytes);
    expect([size, text]).toEqual([640, expect.stringContaining('Cburnett')]);
    // The pawn on e4, the empty e5, and the stem of the 1 in the corner of a1.
    expect([colourAt(360, 375), colourAt(360, 295), colourAt(8, 573)]).toEqual([
      'ffffff',
      'b58863',
      'f0d9b5',
    ]);
  });

  test('a GIF has a frame for each position, and rests on the last', () => {
    const delays = (args) => {
      const gif = readFileSync(join(run(`convert a.pgn --to gif --out a.gif${args}`).cwd, 'a.gif'), 'latin1');
      expect(gif).toMatch(/^GIF89a.*Cburnett.*;$/s);
      return [...gif.matchAll(/!\xf9.[^]([^]{2})[^]\0,/g)].map(([, delay]) =>
        Buffer.from(delay, 'latin1').readUInt16LE(),
      );
    };
    expect(delays('')).toEqual([100, 100, 100, 400]);
    expect(delays(' --ply 1')).toEqual([100, 400]);
  });

  test('a game with an error gives no picture', () => {
    expect(run('convert c.pgn --to gif', { 'c.pgn': '1. e4 Ke7 *' })).toMatchObject({ stdout: '', exit: 1 });
  });

  test.skipIf(lacksProgram('tmux'))('a terminal gets no bytes', async () => {
    const argv = [process.execPath, SCORESHEET, 'convert', 'a.pgn', '--to', 'png'];
    const terminal = startTerminal(argv, { cwd: folderWith(files) });
    await terminal.shows(/give --out NAME\.png[^]*exit 64/);
  });
});
