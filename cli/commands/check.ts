import { DamagedGames, EXIT, messageOf } from '../../node/files/failure';
import type { GameFile } from '../../node/files/folders';
import { isBase } from '../../node/files/formats';
import { JOBS_OPTION, runBatch, type Listener } from '../batch/batch';
import type { ChunkOutcome } from '../batch/fileCheck';
import { RULE_OPTIONS, readingOptions } from '../chess/options';
import { reportFailure, type Arguments, type Command } from '../command';
import { FILE_OPTIONS, gameFiles } from '../gameFiles';
import { stdout } from '../io/output';
import { ProgressLine } from '../io/progress';
import { checkMarkdownFiles, pathsBesideMarkdown } from '../markdownFiles';
import { RepertoireCheck } from '../repertoire/check';
import { counted, json, problemLine, type LocatedProblem } from '../report';

/** Prints problems as they come, so memory does not grow with their number. */
class ProblemPrinter implements Listener {
  failureCode: number = EXIT.ok;
  readonly totals = { files: 0, partial: 0, games: 0, plies: 0, error: 0, warning: 0, hint: 0 };
  private file = { games: 0, plies: 0, printed: 0 };

  constructor(
    private readonly args: Arguments,
    private readonly progress: ProgressLine,
  ) {}

  outcome({ path }: Pick<GameFile, 'path'>, { games, plies, problems }: ChunkOutcome): void {
    this.file.games += games;
    this.file.plies += plies;
    for (const problem of problems) {
      this.totals[problem.severity]++;
      if (problem.severity === 'error' || !this.args.has('quiet')) this.print(path, problem);
    }
    if (stdout.isTerminal) stdout.flush();
  }

  done({ path }: Pick<GameFile, 'path'>, error?: unknown): void {
    const { games, plies, printed } = this.file;
    this.progress.clear();
    const isRead = !error || games + printed > 0 || error instanceof DamagedGames;
    const failure = error ? messageOf(error) : undefined;
    if (this.args.has('json') && printed > 0) stdout.line(`],${json({ games, plies, failure }).slice(1)}`);
    else if (this.args.has('json') && isRead)
      stdout.line(json({ path, games, plies, problems: [], failure }));
    if (error) this.fail(error);
    if (isRead) this.totals.files++;
    if (isRead && error) this.totals.partial++;
    this.totals.games += games;
    this.totals.plies += plies;
    this.file = { games: 0, plies: 0, printed: 0 };
  }

  fail(error: unknown): void {
    this.failureCode = reportFailure('scoresheet check', error) || this.failureCode;
  }

  summary(): string {
    const { files, partial, games, plies, error, warning, hint } = this.totals;
    const inPart = partial > 0 ? ` (${partial} read in part)` : '';
    const read = `${counted(files, 'file')}${inPart}, ${counted(games, 'game')}, ${counted(plies, 'ply', 'plies')}`;
    return `${read}: ${counted(error, 'error')}, ${counted(warning, 'warning')}, ${counted(hint, 'hint')}`;
  }

  private print(path: string, problem: LocatedProblem): void {
    this.progress.clear();
    const place = isBase(path) ? `game ${problem.line}` : undefined;
    if (!this.args.has('json')) stdout.line(problemLine(stdout, path, problem, place));
    else stdout.write((this.file.printed === 0 ? `{"path":${json(path)},"problems":[` : ',') + json(problem));
    this.file.printed++;
  }
}

export const check: Command = {
  usage: '[options] PATH…',
  summary:
    'Checks files, folders or - and lists every problem. In a Markdown file that is named, checks the chess fences.',
  options: {
    ...RULE_OPTIONS,
    ...FILE_OPTIONS,
    ...JOBS_OPTION,
    json: { help: 'print one JSON object for each file' },
    quiet: { short: 'q', help: 'list errors only' },
  },
  remarks: 'Exit codes: 0 no error, 1 errors, 64 wrong call,\n65 unusable input, 66 unreadable file.',
  async run(args) {
    const progress = new ProgressLine();
    const printer = new ProblemPrinter(args, progress);
    const files = await gameFiles(args, (error) => printer.fail(error), pathsBesideMarkdown(args));
    const repertoires = new RepertoireCheck(printer);
    await runBatch(files, args, { options: readingOptions(args) }, progress, repertoires);
    repertoires.finish();
    await checkMarkdownFiles(args, printer);
    if (!args.has('json') && (printer.totals.files > 0 || !printer.failureCode))
      stdout.line(printer.summary());
    return printer.failureCode || (printer.totals.error > 0 ? EXIT.invalid : EXIT.ok);
  },
};
