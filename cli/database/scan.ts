// A command's scan of the games in its paths. It shows progress, and reports what could not be read.
import type { NameFilter, Query } from '../../core/database/filters/types';
import type { SearchPurpose } from '../../core/database/selector';
import { printable } from '../../core/text/printable';
import { finished } from '../../core/work/work';
import { stamped, withoutRepeats, type DatabaseFile } from '../../node/database/files';
import type { IndexStep } from '../../node/database/indexer';
import { EXIT, unreadable } from '../../node/files/failure';
import {
  DiskCollection,
  type DiskSegment,
  type SelectedDiskSegment,
} from '../../workspace/disk/diskCollection';
import type { Collection, Hit } from '../../workspace/questions/collection';
import { SearchNotes } from '../../workspace/questions/search';
import type { TextReader } from '../../workspace/questions/texts';
import { JOBS_OPTION } from '../batch/batch';
import { RULE_OPTIONS, readingOptions } from '../chess/options';
import { reportFailure, type Arguments, type OptionTable } from '../command';
import { FILE_OPTIONS, chessFiles } from '../gameFiles';
import { noteGuessedEncoding, noteLeftOut } from '../readingNotes';
import { STANDARD_INPUT, encodingFor, sourceFor } from '../input';
import { drained, stderr, stdout } from '../io/output';
import { ProgressLine, megabytes } from '../io/progress';
import { askedJobs } from '../options';
import { counted } from '../report';

export const SCAN_OPTIONS: OptionTable = { ...JOBS_OPTION, ...RULE_OPTIONS, ...FILE_OPTIONS };

export class DatabaseScan implements Collection<DiskSegment> {
  readonly keepsSearches = false;
  readonly run = finished;
  failureCode: number = EXIT.ok;
  /** How many files were read to their end. */
  files: number = 0;
  games: number = 0;
  /** How many games have an error. */
  damaged: number = 0;
  readonly notCached = new Map<string, unknown>();
  readonly progress: ProgressLine = new ProgressLine();
  private totalBytes = 0;
  private bytesDone = 0;
  private texts?: TextReader<DatabaseFile>;

  constructor(
    private readonly command: string,
    private readonly args: Arguments,
    private readonly needsTexts: boolean = false,
  ) {}

  /** False if every file failed before giving a game. */
  get hasAnswer(): boolean {
    return this.files > 0 || this.games > 0 || this.failureCode === EXIT.ok;
  }

  get damageReport(): string {
    return `${counted(this.damaged, 'game')} with an error, counted up to it: scoresheet check says where`;
  }

  /** Selects games, then prints notes about the search on standard error. */
  async *select(query: Query, purpose: SearchPurpose): AsyncGenerator<SelectedDiskSegment> {
    const notes = new SearchNotes(query, true);
    const games = await this.open();
    this.texts = games.texts();
    try {
      for await (const segment of games.select(query, purpose)) {
        notes.add(segment);
        yield segment;
        if (stdout.isTerminal) stdout.flush();
        await drained();
        if (stdout.isClosed) return;
      }
    } finally {
      this.progress.clear();
      await this.texts.close();
    }
    this.printNotes(notes);
  }

  async withSelection<Result>(
    query: Query,
    purpose: SearchPurpose,
    use: (selected: readonly SelectedDiskSegment[]) => Result | Promise<Result>,
    subject?: NameFilter,
  ): Promise<Result> {
    const [result, notes] = await this.quietly(query, purpose, async (selected) => {
      const found = new SearchNotes(query, true, subject);
      finished(found.addAll(selected));
      return [await use(selected), found] as const;
    });
    this.printNotes(notes);
    return result;
  }

  /** As `withSelection`, with no notes. */
  async quietly<Result>(
    query: Query,
    purpose: SearchPurpose,
    use: (selected: readonly SelectedDiskSegment[]) => Result | Promise<Result>,
  ): Promise<Result> {
    const games = await this.open();
    const useWithTexts = async (selected: readonly SelectedDiskSegment[]): Promise<Result> => {
      this.texts = games.texts();
      try {
        return await use(selected);
      } finally {
        await this.texts.close();
      }
    };
    return games.withSelection(query, purpose, useWithTexts).finally(() => this.progress.clear());
  }

  /** Must be called during the scan, in the order of the games. */
  textOf(hit: Hit<DiskSegment>): Promise<string> {
    if (!this.texts) throw new Error('The pass has not begun');
    return this.texts.textOf(hit);
  }

  private async open(): Promise<DiskCollection> {
    const { args } = this;
    return new DiskCollection({
      options: readingOptions(args),
      encoding: await encodingFor(args),
      threads: askedJobs(args),
      // A guessed encoding is reported from the tables, which know of it even when they come from the cache.
      open: ({ path }) => sourceFor(path, args, false),
      list: () => this.listFiles(),
      onStep: (step) => this.note(step),
      keepsPipedText: this.needsTexts,
    });
  }

  private printNotes(notes: SearchNotes): void {
    for (const sentence of notes.sentences(this.files > 0)) stderr.line(printable(`scoresheet: ${sentence}`));
    if (this.damaged > 0) stderr.line(`scoresheet: ${this.damageReport}`);
  }

  private note(step: IndexStep): void {
    const { file, share = 0 } = step;
    if (step.kind === 'end') {
      if (step.error) this.fail(step.error);
      else this.files++;
      if (step.leftOut) noteLeftOut(step.leftOut);
      if (step.whyNotCached) this.notCached.set(file.path, step.whyNotCached);
      this.bytesDone += file.size;
      return;
    }
    const { count, damaged, isEncodingGuessed } = step.segment.table.data;
    if (isEncodingGuessed) noteGuessedEncoding(file.path);
    this.games += count;
    this.damaged += damaged;
    const done = `${megabytes(this.bytesDone + share * file.size)} of ${megabytes(this.totalBytes)} MB  `;
    this.progress.show(`${this.totalBytes > 0 ? done : ''}${this.games} games  ${file.path}`);
  }

  private fail(error: unknown): void {
    this.progress.clear();
    this.failureCode = reportFailure(`scoresheet ${this.command}`, error) || this.failureCode;
  }

  private async listFiles(): Promise<DatabaseFile[]> {
    const named = await chessFiles(this.args, (error) => this.fail(error));
    const files = withoutRepeats(
      named.flatMap((file) => {
        try {
          return file.path === STANDARD_INPUT ? file : stamped(file);
        } catch (error) {
          this.fail(unreadable(file.path, error));
          return [];
        }
      }),
    );
    this.totalBytes = files.reduce((sum, { size }) => sum + size, 0);
    return files;
  }
}
