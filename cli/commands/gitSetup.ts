import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lineBreakOf } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import { AtomicFile } from '../../node/files/atomicFile';
import { EXIT, Failure, causeOf, unreadable, unwritable, usageFailure } from '../../node/files/failure';
import { readBytes } from '../../node/versions/version';
import type { Command } from '../command';
import { ATTRIBUTES, settingsFor } from '../git/drivers';
import { stdout } from '../io/output';

function git(folder: string, ...args: string[]): { isDone: boolean; output: string; complaint: string } {
  const { error, status, stdout, stderr } = spawnSync('git', ['-C', folder, ...args], { encoding: 'utf8' });
  if (error) throw new Failure(`cannot run git: ${causeOf(error)}`, EXIT.unavailable);
  return { isDone: status === 0, output: stdout.replace(/\r?\n$/, ''), complaint: stderr.split('\n')[0] };
}

function rootOf(folder: string): string {
  if (!statSync(folder, { throwIfNoEntry: false })) throw unreadable(folder, { code: 'ENOENT' });
  const { isDone, output, complaint } = git(folder, 'rev-parse', '--show-toplevel');
  if (!isDone)
    throw new Failure(
      `${folder} is in no git repository that can be used. Git says: ${complaint}`,
      EXIT.data,
    );
  return output;
}

function show(heading: string, lines: readonly string[]): void {
  if (lines.length > 0) stdout.line(printable(heading));
  for (const line of lines) stdout.line(`  ${printable(line)}`);
}

export const gitSetup: Command = {
  usage: '[options] [FOLDER]',
  summary:
    "Makes git use diff and merge-file in this repository. It writes .gitattributes and the repository's config.",
  options: { 'dry-run': { short: 'n', help: 'only show what it would write' } },
  remarks:
    'Exit codes: 0 done, 64 wrong call, 65 no repository,\n66 unreadable file, 69 no git, 73 a file cannot be written.',
  run(args) {
    if (args.operands.length > 1) throw usageFailure(`expected one FOLDER, got ${args.operands.length}`);
    const root = rootOf(args.operands[0] ?? '.');
    const path = join(root, '.gitattributes');
    const file = new AtomicFile(path);
    // One character for each byte, so that other people's lines stay as they are.
    const old = existsSync(path) ? readBytes(path).toString('latin1') : '';
    const present = old.split('\n').map((line) => line.trim().split(/\s+/));
    const lines = ATTRIBUTES.filter((line) => {
      const [pattern, ...attributes] = line.split(' ');
      return !present.some(
        (words) => words[0] === pattern && attributes.every((each) => words.includes(each)),
      );
    });
    const settings = settingsFor(process.execPath, realpathSync(process.argv[1])).filter(
      ([key, value]) => git(root, 'config', '--local', '--get', key).output !== value,
    );
    if (lines.length + settings.length === 0) {
      stdout.line('Git is set up already: nothing has changed.');
      return EXIT.ok;
    }
    show(`For ${path}:`, lines);
    show(
      "For this clone's config:",
      settings.map(([key, value]) => `${key} = ${value}`),
    );
    if (args.has('dry-run')) return EXIT.ok;
    for (const [key, value] of settings) {
      const { isDone, complaint } = git(root, 'config', '--local', '--replace-all', key, value);
      if (!isDone) throw unwritable("the repository's config", complaint);
    }
    if (lines.length > 0) {
      const lineBreak = lineBreakOf(old);
      const above = old === '' || old.endsWith('\n') ? old : old + lineBreak;
      file.write(Buffer.from(above + lines.join(lineBreak) + lineBreak, 'latin1'));
      file.commit();
    }
    stdout.line(
      `Written.${lines.length > 0 ? ' Commit .gitattributes.' : ''} Each clone needs its own scoresheet git-setup.`,
    );
    return EXIT.ok;
  },
};
