// `--out FILE`, for the commands that print games. PowerShell's `>` would write them in another encoding.
import { appendFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { printable } from '../core/text/printable';
import type { AtomicFile } from '../node/files/atomicFile';
import { EXIT, unwritable, usageFailure } from '../node/files/failure';
import { languageOfFile } from '../node/files/folders';
import type { Arguments, Command } from './command';
import { writableFile } from './games/outFile';
import { drained, stderr, stdout } from './io/output';

function isReadThrough(operand: string, path: string): boolean {
  const stats = statSync(operand, { throwIfNoEntry: false });
  if (!stats) return false;
  const way = relative(realpathSync(operand), realpathSync(path));
  const isInside = !isAbsolute(way) && !way.split(sep).some((name) => name.startsWith('.'));
  return stats.isDirectory() ? isInside && languageOfFile(path) !== undefined : way === '';
}

function refuseInput(path: string, { operands }: Arguments): void {
  if (operands.some((operand) => isReadThrough(operand, path)))
    throw unwritable(path, 'it is among the files to read, and its games would be lost');
}

/** A new file grows as the games come, so an interrupted review keeps those that are done. */
function append(path: string, data: Uint8Array | string): void {
  try {
    appendFileSync(path, data);
  } catch (error) {
    throw unwritable(path, error);
  }
}

async function runInto(file: AtomicFile, command: Command, args: Arguments): Promise<number> {
  const { path, isEmpty } = file;
  if (!isEmpty) refuseInput(path, args);
  let hasOutput = false;
  stdout.redirect((data) => {
    hasOutput = true;
    if (isEmpty) append(path, data);
    else file.write(data);
  });
  try {
    const exitCode = await command.run(args);
    stdout.flush();
    await drained();
    const isWhole = hasOutput && exitCode <= EXIT.invalid;
    if (isWhole) file.commit();
    else if (!hasOutput || !isEmpty) stderr.line(printable(`scoresheet: ${path} was not written`));
    return exitCode;
  } finally {
    stdout.redirect(undefined);
    file.discard();
  }
}

export function withOutOption(command: Command): Command {
  return {
    ...command,
    options: { ...command.options, out: { value: 'FILE', help: 'write to this file instead of printing' } },
    run(args) {
      const path = args.text('out');
      if (path === undefined) return command.run(args);
      const rival = ['write', 'check'].find((name) => args.has(name));
      if (rival) throw usageFailure(`give --out or --${rival}, not both`);
      return runInto(writableFile(path), command, args);
    },
  };
}
