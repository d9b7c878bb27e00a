import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/folder';
import { ROOT } from '../support/machine';

const TOOL = join(ROOT, 'node_modules/vscode-tmgrammar-test/dist/unit.js');

test.each([
  [
    'droids',
    '1 1 N // trails: on',
    { 1: 'constant.numeric', N: 'entity.name.type.heading', trails: 'keyword.control.directive' },
  ],
  [
    'droids',
    'FFl. // F',
    { FF: 'variable.other.step', l: 'keyword.control.turn', '// F': 'comment.line.double-slash' },
  ],
  [
    'tictactoe',
    'b2 // A1',
    { b: 'entity.name.type.row', 2: 'constant.numeric.column', A1: 'comment.line.double-slash' },
  ],
  ['chifoumi', 'rock-CISEAUX // players: X, Y', { rock: 'entity.name.type.rock', 'X, Y': 'string.unquoted' }],
  [
    'snake',
    'd12 Z // mode: auto',
    { 12: 'constant.numeric', Z: 'keyword.control.vertical', auto: 'string.unquoted' },
  ],
])('%s highlights %j', (id, line, scopes) => {
  const marks = Object.entries(scopes).map(
    ([text, scope]) => `%${' '.repeat(line.indexOf(text))}${'^'.repeat(text.length)} ${scope}.${id}`,
  );
  const cwd = folderWith({ sample: [`% SYNTAX TEST "source.${id}"`, ` ${line}`, ...marks, ''].join('\n') });
  const args = [TOOL, '--grammar', join(ROOT, `syntaxes/${id}.tmLanguage.json`), 'sample'];
  const { stdout, status } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, expect.stringContaining('run successfuly')]);
});
