// One pass of a command over the games in its paths.
import { Remarks } from '../../core/database/remarks';
import type { Selector } from '../../core/database/selector';
import { Suggestions } from '../../core/database/suggestions';
import { printable } from '../../core/text/printable';
import { stamped, withoutRepeats, type DatabaseFile } from '../../node/database/files';
import { indexFiles, type IndexerOptions } from '../../node/database/indexer';
import { selectedRuns, type FileRun, type SelectedRun } from '../../node/database/selection';
import { GameTexts } from '../../node/database/texts';
import { ChangedFile, EXIT, unreadable } from '../../node/files/failure';
import { MEGABYTE } from '../../node/files/source';
import { JOBS_OPTION } from '../batch/batch';
import { RULE_OPTIONS, readingOptions } from '../chess/options';
import { reportFailure, type Arguments, type OptionTable } from '../command';
import { FILE_OPTIONS, chessFiles } from '../gameFiles';
import { noteGuessedEncoding } from '../guessedEncoding';
import { STANDARD_INPUT, encodingFor, sourceFor } from '../input';
import { drained, stderr, stdout } from '../io/output';
import { ProgressLine, megabytes } from '../io/progress';
import { askedJobs } from '../options';
import { counted } from '../report';

export const PASS_OPTIONS: OptionTable = { ...JOBS_OPTION, ...RULE_OPTIONS, ...FILE_OPTIONS };

/** The index of about half a million games. More is read from the cache again, to find the copies. */
const MOST_BYTES_HELD = 128 * MEGABYTE;

export class Pass {
  failureCode: number = EXIT.ok;
  /** Those that were read to their end. */
  files: number = 0;
  games: number = 0;
  /** Those with an error. */
  damaged: number = 0;
  readonly notCached = new Map<string, unknown>();
  readonly progress: ProgressLine = new ProgressLine();
  private texts?: GameTexts;

  constructor(
    private readonly command: string,
    private readonly args: Arguments,
  ) {}

  /** Unless nothing at all could be read. */
  get hasAnswer(): boolean {
    return this.files > 0 || this.games > 0 || this.failureCode === EXIT.ok;
  }

  get damageReport(): string {
    return `${counted(this.damaged, 'game')} with an error, counted up to it: scoresheet check says where`;
  }

  /** Ends with what is to be said of the search, on standard error. */
  async *selected(selector: Selector, needsTexts: boolean = false): AsyncGenerator<SelectedRun> {
    const files = await this.listFiles();
    const [suggestions, remarks] = [new Suggestions(selector.query), new Remarks(selector.query)];
    const runs = {
      first: this.read(files, needsTexts),
      again: (): AsyncGenerator<FileRun> => this.readAgain(files),
      room: MOST_BYTES_HELD,
    };
    try {
      for await (const run of selectedRuns(runs, selector)) {
        suggestions.add(run.table);
        remarks.add(run);
        yield run;
        if (stdout.isTerminal) stdout.flush();
        await drained();
        if (stdout.isClosed) return;
      }
    } finally {
      this.progress.clear();
      await this.texts?.close();
    }
    for (const sentence of [...(this.files > 0 ? suggestions.sentences() : []), ...remarks.sentences()])
      stderr.line(printable(`scoresheet: ${sentence}`));
    if (this.damaged > 0 && this.command !== 'index') stderr.line(`scoresheet: ${this.damageReport}`);
  }

  /** To be asked in the order of the games. */
  async textOf(run: FileRun, game: number): Promise<string> {
    const { offset, length } = run.table.columns;
    if (run.text !== undefined) return run.text.slice(offset[game], offset[game] + length[game]);
    if (this.texts?.file !== run.file) {
      await this.texts?.close();
      this.texts = new GameTexts(run.file, await encodingFor(this.args));
    }
    return this.texts.textOf(run, game);
  }

  private async indexerOptions(): Promise<IndexerOptions> {
    const { args } = this;
    return {
      options: readingOptions(args),
      encoding: await encodingFor(args),
      threads: askedJobs(args),
      open: ({ path }) => sourceFor(path, args),
    };
  }

  private async *read(files: readonly DatabaseFile[], needsTexts: boolean): AsyncGenerator<FileRun> {
    const total = files.reduce((sum, { size }) => sum + size, 0);
    let bytesBefore = 0;
    for await (const step of indexFiles(files, await this.indexerOptions())) {
      const { file, run, share = 0 } = step;
      if (!run) {
        if (step.error instanceof ChangedFile) throw step.error;
        if (step.error) this.fail(step.error);
        else this.files++;
        if (step.whyNotCached) this.notCached.set(file.path, step.whyNotCached);
        bytesBefore += file.size;
        continue;
      }
      if (run.table.data.isEncodingGuessed) noteGuessedEncoding(file.path);
      yield { file, text: needsTexts ? step.text : undefined, ...run };
      this.games += run.table.count;
      this.damaged += run.table.data.damaged;
      const done =
        total > 0 ? `${megabytes(bytesBefore + share * file.size)} of ${megabytes(total)} MB  ` : '';
      this.progress.show(`${done}${this.games} games  ${file.path}`);
    }
  }

  /** Any failure has been told already. */
  private async *readAgain(files: readonly DatabaseFile[]): AsyncGenerator<FileRun> {
    const stored = files.filter(({ stamp }) => stamp);
    for await (const step of indexFiles(stored, await this.indexerOptions())) {
      if (step.run) yield { file: step.file, ...step.run };
      else if (step.error instanceof ChangedFile) throw step.error;
    }
  }

  private fail(error: unknown): void {
    this.progress.clear();
    this.failureCode = reportFailure(`scoresheet ${this.command}`, error);
  }

  private async listFiles(): Promise<DatabaseFile[]> {
    const files = await chessFiles(this.args, (error) => this.fail(error));
    return withoutRepeats(
      files.flatMap((file) => {
        try {
          return file.path === STANDARD_INPUT ? file : stamped(file);
        } catch (error) {
          this.fail(unreadable(file.path, error));
          return [];
        }
      }),
    );
  }
}
