import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scoresheet } from '../support/cli';

const PACKED = '[Event "é"]\n\n1. e4 {déjà} (1. d4) *\n';
const INDENTED = '[Event "é"]\n\n1. e4 {déjà}\n  (1. d4)\n*\n';

test.each([
  ['UTF-8', (text) => Buffer.from(text)],
  ['a BOM and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['8 bits', (text) => Buffer.from(text, 'latin1')],
])('--layout rewrites a file in %s, which then keeps that layout', (_, saved) => {
  const files = { 'a.pgn': saved(PACKED) };
  const { cwd } = scoresheet(['format', '--write', '--layout', 'indented', 'a.pgn'], { files });
  const check = (...options) => scoresheet(['format', '--check', ...options, 'a.pgn'], { cwd }).exit;
  expect(readFileSync(join(cwd, 'a.pgn'))).toEqual(saved(INDENTED));
  expect([check(), check('--layout=packed')]).toEqual([0, 1]);
  expect(scoresheet(['format', '--layout', 'packed', 'a.pgn'], { cwd }).bytes).toEqual(saved(PACKED));
});

test('an unknown layout is refused once', () => {
  const files = { 'a.pgn': PACKED, 'b.pgn': PACKED };
  expect(scoresheet(['format', '--layout', 'tidy', 'a.pgn', 'b.pgn'], { files })).toMatchObject({
    exit: 64,
    stdout: '',
    stderr: expect.stringMatching(/^scoresheet: --layout takes one of packed, indented, not .tidy.*\n$/),
  });
});
