// The files that a base of ChessBase or Scid is made of.
import { readFileSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { game, writeBase } from '../support/chessbase/base';
import { scoresheet } from '../support/cli';
import { folderWith } from '../support/folder';

const BASE = writeBase([game('[White "Tal"]\n\n1. e4 e5 1-0')]);
const SISTERS = Object.fromEntries(Object.entries(BASE).filter(([name]) => name !== 'base.cbh'));
const SUMMARY = '1 file, 1 game, 2 plies: 0 errors, 0 warnings, 0 hints\n';
const contentsOf = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);

test.each([
  'convert base.cbh --to pgn --out base.cbg',
  'find base.cbh --out base.cba',
  'find base.cbh --out NEW.CBP',
  'find base.cbh --out base.cit2',
  'find base.cbh --out base.ini',
  'find base.cbh --out new.2lid',
  'find base.cbh --out new.sg4',
  'find base.cbh --out new.sn5',
  'find base.cbh --out link.txt',
  'format --write --language pgn text.sg5',
  'fetch lichess:ann --out new.2cbg',
  'fetch lichess:ann --out link.txt',
  'fetch masters --out new.cbj',
])('%s writes nothing', (call) => {
  const cwd = folderWith({ ...BASE, 'text.sg5': '1.e4   e5 *' });
  symlinkSync('base.cbt', join(cwd, 'link.txt'));
  const before = contentsOf(cwd);
  const { exit, stderr } = scoresheet(call.split(' '), { cwd });
  expect(contentsOf(cwd)).toEqual(before);
  expect([exit >= 64, stderr]).toEqual([true, expect.stringMatching(/ChessBase|Scid/)]);
});

test.each(['base.cbg', 'base.*'])('%s stands for the base, once', (name) => {
  const files = { ...BASE, 'base.ini': '[DescrCBG]\n', 'base.cit': '' };
  expect(scoresheet(['check', name], { files })).toMatchObject({ stdout: SUMMARY, stderr: '', exit: 0 });
  expect(scoresheet(['convert', name, '--to', 'uci'], { files }).stdout).toBe('e2e4 e7e5\n');
});

test('a sister file leads to its base in any letter case, and to the refusal of a format that is not read', () => {
  const files = { ...SISTERS, 'Base.CBH': BASE['base.cbh'], 'old.si4': '', 'old.sg4': '' };
  expect(scoresheet(['check', 'base.cba'], { files }).stdout).toBe(SUMMARY);
  expect(scoresheet(['check', 'old.sg4'], { files }).stderr).toContain('old.si4: it is a Scid database');
});

test('a base with no .cbh is named once, but a lone file of another program is not', () => {
  const files = { ...SISTERS, 'payroll.cbl': '', 'payroll.ini': '', 'a.pgn': '1. e4 e5 *' };
  const cause = 'it is part of a ChessBase base, which cannot be read without base.cbh\n';
  const inFolder = scoresheet(['check', '.'], { files });
  expect([inFolder.stderr, inFolder.exit]).toEqual([`scoresheet: passed over base.cbg: ${cause}`, 0]);
  const named = scoresheet(['check', 'base.cbg'], { files });
  expect([named.stderr, named.exit]).toEqual([`scoresheet: cannot read base.cbg: ${cause}`, 66]);
});
