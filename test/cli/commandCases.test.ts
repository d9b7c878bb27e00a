import { expect, test } from 'vitest';
import cases from '../cases/commands.json';
import { scoresheet } from '../support/cli';

test.each(cases)('$name', ({ args, files, base64 = {}, fails = false, has = [], lacks = [], ...rest }) => {
  const bytes = Object.entries(base64).map(([name, text]) => [name, Buffer.from(text, 'base64')]);
  const { stdout, stderr, exit } = scoresheet(args, { files: { ...files, ...Object.fromEntries(bytes) } });
  if (fails !== null) expect(exit !== 0, stderr).toBe(fails);
  if (rest.stdout !== undefined) expect(stdout).toBe(rest.stdout);
  const folded = stdout.replace(/\s+/g, ' ');
  for (const text of has) expect(folded).toContain(text);
  for (const text of lacks) expect(folded).not.toContain(text);
  for (const text of rest.says ?? []) expect((stdout + stderr).toLowerCase()).toContain(text.toLowerCase());
  if (rest.json) expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject(rest.json);
});
