import { formatPgn } from '../../core/chess/pgn/format';
import { isInDoubt } from '../../core/chess/pgn/problems/doubts';
import { NOTE_KINDS, type NoteKind } from '../../core/chess/pgn/write/stripping';
import type { ChessOptions } from '../../core/chess/steps/language';
import { LAYOUTS, type Formatting, type Problem, type SectionContext } from '../../core/language/contract';
import { check } from '../../core/language/problems';
import type { AnyLanguage } from '../../core/languages';
import { applyEdits } from '../../core/text/edits';
import { usualLineBreak } from '../../core/text/lines';
import { printable, quoted } from '../../core/text/printable';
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

function strippedIn({ every }: Arguments): NoteKind[] {
  const words = every.flatMap(({ name, value = '' }) =>
    name === 'strip' ? value.trim().split(/\s*,\s*|\s+/) : [],
  );
  return words.map((word) => {
    const kind = NOTE_KINDS.find((each) => each === word);
    if (!kind) throw usageFailure(`--strip takes some of ${NOTE_KINDS.join(', ')}, not ${quoted(word)}`);
    return kind;
  });
}

/** A game that keeps its notes is an error, or they would be passed on unnoticed. */
function strip(text: string, surroundings: SectionContext, stripped: readonly NoteKind[]): Formatting {
  const { edits, problems, untouched } = formatPgn(text, surroundings, stripped);
  const notices = untouched.map(({ start, problems: own }): Problem => {
    const doubt = own.find((problem) => isInDoubt([problem]));
    const cause = doubt && doubt.severity !== 'error' ? `. ${doubt.message}` : '';
    const message = `Nothing was stripped from this game${cause}`;
    return { start, end: start, severity: 'error', code: doubt?.code ?? 'not-stripped', message };
  });
  return { edits, problems: [...problems, ...notices].sort((a, b) => a.start - b.start) };
}

async function formatFile({ path, language }: GameFile, args: Arguments, emit: Emit): Promise<Result> {
  const result = { isChanged: false, hasError: false };
  const options = readingOptions(args);
  const layout = args.choice('layout', LAYOUTS);
  const stripped = strippedIn(args);
  if (stripped.length > 0 && language.id !== 'pgn')
    throw usageFailure(`--strip works on PGN, and ${path} is ${language.id}`);
  const source = await sourceFor(path, args);
  const { Rewriter } = await import('../../node/files/rewriter');
  // The files of a zip may differ in encoding, and come out as one text. Another format has no bytes of PGN to keep.
  const rewriter = isZip(path) || source.format ? undefined : new Rewriter(source, 'format');
  const progress = new ProgressLine();
  let lineBreak: string | undefined;
  for await (const chunk of chunksOf(source, language)) {
    const { text, isOverflow, isLast } = chunk;
    lineBreak ??= usualLineBreak(text);
    const surroundings = { continues: !isLast, lineBreak, layout };
    let formatting: Formatting;
    if (isOverflow) formatting = { edits: [], problems: [] };
    else if (stripped.length > 0) formatting = strip(text, surroundings, stripped);
    else formatting = formatAndCheck(language, text, options, surroundings);
    const { edits, problems } = formatting;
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
    strip: { value: 'LIST', help: `leave out any of ${NOTE_KINDS.join(',')}` },
    ...RULE_OPTIONS,
    ...FILE_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 a file has an error or (with --check) would change, 64 wrong call,\n65 unusable input, 66 unreadable file, 73 a file cannot be replaced.',
  async run(args) {
    if (args.has('check') && args.has('write')) throw usageFailure('give --check or --write, not both');
    // A wrong name is refused once, and not for each file.
    args.choice('layout', LAYOUTS);
    const strips = strippedIn(args).length > 0;
    if (args.has('write')) ensureReplaceable(args.operands);
    let exitCode: number = EXIT.ok;
    const fail = (error: unknown): void =>
      void (exitCode = reportFailure('scoresheet format', error) || exitCode);
    for (const file of await gameFiles(args, fail)) {
      // Skip archives, other formats and what cannot be stripped, unless the user named the file.
      const isUnfit = isReadOnly(file.path) || (strips && file.language.id !== 'pgn');
      if (isUnfit && !args.operands.includes(file.path)) continue;
      try {
        exitCode = Math.max(exitCode, await exitCodeFor(file, args));
      } catch (error) {
        fail(error);
      }
    }
    return exitCode;
  },
};
