import type { ChessOptions } from '../../core/chess/steps/language';
import { LAYOUTS, type Formatting, type SectionContext } from '../../core/language/contract';
import { check } from '../../core/language/problems';
import type { AnyLanguage } from '../../core/languages';
import { applyEdits } from '../../core/text/edits';
import { usualLineBreak } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import { isZip } from '../../node/files/archiveNames';
import { isReadOnly } from '../../node/files/formats';
import { chunksOf } from '../../node/files/chunks';
import { EXIT, usageFailure } from '../../node/files/failure';
import type { GameFile } from '../../node/files/folders';
import { RULE_OPTIONS, readingOptions } from '../chess/options';
import { reportFailure, type Arguments, type Command } from '../command';
import { FILE_OPTIONS, gameFiles } from '../gameFiles';
import { sourceFor } from '../input';
import { drained, stderr, stdout } from '../io/output';
import { ProgressLine, megabytes } from '../io/progress';
import { locate, problemLine } from '../report';
import { ensureReplaceable, replaceFile, reportSkipped } from '../rewrite';

interface Result {
  isChanged: boolean;
  hasError: boolean;
}

/** Takes each chunk as it is after formatting. */
type Emit = (formatted: { text: () => string; bytes: Buffer; isChanged: boolean }) => void | Promise<void>;

function formatAndCheck(
  language: AnyLanguage,
  text: string,
  options: ChessOptions,
  surroundings: SectionContext,
): Formatting {
  const lenient: ChessOptions = { ...options, lenient: true };
  return (
    language.formatAndCheck?.(text, surroundings) ?? {
      edits: language.format?.(text, options, surroundings) ?? [],
      problems: check(language, text, lenient).problems,
    }
  );
}

async function formatFile({ path, language }: GameFile, args: Arguments, emit: Emit): Promise<Result> {
  const result = { isChanged: false, hasError: false };
  const options = readingOptions(args);
  const layout = args.choice('layout', LAYOUTS);
  const source = await sourceFor(path, args);
  const { Rewriter } = await import('../../node/files/rewriter');
  // The files of a zip may differ in encoding, and come out as one text. Another format has no bytes of PGN to keep.
  const rewriter = isZip(path) || source.format ? undefined : new Rewriter(source, 'format');
  const progress = new ProgressLine();
  let lineBreak: string | undefined;
  for await (const chunk of chunksOf(source, language)) {
    const { text, isOverflow, isLast } = chunk;
    lineBreak ??= usualLineBreak(text);
    const { edits, problems } = isOverflow
      ? { edits: [], problems: [] }
      : formatAndCheck(language, text, options, { continues: !isLast, lineBreak, layout });
    const errors = problems.filter(({ severity }) => severity === 'error');
    progress.clear();
    for (const error of locate(chunk, errors)) stderr.line(problemLine(stderr, path, error));
    const { bytes, made, skipped } = (await rewriter?.rewrite(text.length, edits)) ?? {
      bytes: Buffer.from(applyEdits(text, edits)),
      made: edits,
      skipped: [],
    };
    reportSkipped(path, chunk, skipped, 'formatting');
    result.isChanged ||= made.length > 0;
    result.hasError ||= errors.length > 0;
    await emit({ text: () => applyEdits(text, made), bytes, isChanged: made.length > 0 });
    await drained();
    if (!isLast) progress.show(`${megabytes(source.bytesRead)} MB  ${path}`);
  }
  return result;
}

function print(file: GameFile, args: Arguments): Promise<Result> {
  return formatFile(file, args, ({ text, bytes }) =>
    stdout.isTerminal ? stdout.writeText(text()) : stdout.writeBytes(bytes),
  );
}

function rewrite(file: GameFile, args: Arguments): Promise<Result> {
  return replaceFile(file.path, (store) => formatFile(file, args, store));
}

async function exitCodeFor(file: GameFile, args: Arguments): Promise<number> {
  if (!args.has('check'))
    return (await (args.has('write') ? rewrite : print)(file, args)).hasError ? EXIT.invalid : EXIT.ok;
  const { isChanged, hasError } = await formatFile(file, args, () => undefined);
  if (isChanged) stdout.line(`${printable(file.path)} is not in the standard form`);
  return isChanged || hasError ? EXIT.invalid : EXIT.ok;
}

export const format: Command = {
  usage: '[options] FILE…',
  summary:
    'Prints files in their standard form. A PGN game or a .chess line that has an error is left as it is.',
  options: {
    check: { help: 'only say which files would change' },
    write: { help: 'replace each file with its standard form' },
    layout: {
      value: 'NAME',
      help: 'packed, or indented: each variation starts a line (default: as each game is)',
    },
    ...RULE_OPTIONS,
    ...FILE_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 a file has an error or (with --check) would change, 64 wrong call,\n65 unusable input, 66 unreadable file, 73 a file cannot be replaced.',
  async run(args) {
    if (args.has('check') && args.has('write')) throw usageFailure('give --check or --write, not both');
    // A wrong name is refused once, and not for each file.
    args.choice('layout', LAYOUTS);
    if (args.has('write')) ensureReplaceable(args.operands);
    let exitCode: number = EXIT.ok;
    const fail = (error: unknown): void =>
      void (exitCode = reportFailure('scoresheet format', error) || exitCode);
    for (const file of await gameFiles(args, fail)) {
      // Skip archives and other formats found in a folder. Only one that the user named is formatted.
      if (isReadOnly(file.path) && !args.operands.includes(file.path)) continue;
      try {
        exitCode = Math.max(exitCode, await exitCodeFor(file, args));
      } catch (error) {
        fail(error);
      }
    }
    return exitCode;
  },
};
