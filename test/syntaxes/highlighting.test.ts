import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../support/machine';

test.each(['chess', 'pgn'])('the %s grammar gives the scopes that its sample names', (language) => {
  const args = ['node_modules/vscode-tmgrammar-test/dist/unit.js', `test/syntaxes/highlighting.${language}`];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, expect.stringContaining('run successfuly')]);
});
