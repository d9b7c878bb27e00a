// `--out FILE`, for the commands that print games. PowerShell's `>` would write them in another encoding.
import { appendFileSync, existsSync, realpathSync } from 'node:fs';
import { printable, quoted } from '../core/text/printable';
import { isArchive } from '../node/files/archiveNames';
import type { AtomicFile } from '../node/files/atomicFile';
import { EXIT, unwritable, usageFailure } from '../node/files/failure';
import { languageOfFile } from '../node/files/folders';
import { formatOf, isReadOnly } from '../node/files/formats';
import type { Arguments, Command } from './command';
import { drained, stderr, stdout } from './io/output';
import { writableFile } from './writableFile';

function checkName(path: string): void {
  if (/^-.|[*?]/.test(path)) throw usageFailure(`--out takes the name of one file, not ${quoted(path)}`);
  if (isArchive(path) || (isReadOnly(path) && !formatOf(path)?.isPositionList))
    throw usageFailure(`--out writes plain text, so it takes no name such as ${quoted(path)}`);
}

/**
 * Guards against `--out *.pgn` with the output's name forgotten, where the shell makes the first input the file to
 * write.
 */
function refuseLoss(path: string, { operands }: Arguments): void {
  const isRead = operands.some(
    (operand) => existsSync(operand) && realpathSync(operand) === realpathSync(path),
  );
  if (isRead || languageOfFile(path))
    throw unwritable(
      path,
      'it is there already, and its games would be lost: delete it, or give another name',
    );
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
  if (!isEmpty) refuseLoss(path, args);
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
      // With --split it names a folder, which the command fills itself.
      if (path === undefined || args.has('split')) return command.run(args);
      const conflicting = ['write', 'check'].find((name) => args.has(name));
      if (conflicting) throw usageFailure(`give --out or --${conflicting}, not both`);
      checkName(path);
      return runInto(writableFile(path), command, args);
    },
  };
}
