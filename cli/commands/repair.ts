import { diagnose, repairGame } from '../../core/chess/repair/repairGame';
import { check } from '../../core/language/problems';
import { sliceAt } from '../../core/language/splitting';
import { smallestEdit, type Edit } from '../../core/text/edits';
import { isReadOnly } from '../../node/files/formats';
import { chunksOf, endOf, type Chunk } from '../../node/files/chunks';
import { EXIT } from '../../node/files/failure';
import type { GameFile } from '../../node/files/folders';
import { RULE_OPTIONS, readingOptions } from '../chess/options';
import { reportFailure, type Arguments, type Command } from '../command';
import { FILE_OPTIONS, chessFiles } from '../gameFiles';
import { sourceFor } from '../input';
import { drained, stdout } from '../io/output';
import { ProgressLine, megabytes } from '../io/progress';
import { printLines, printRecord, type GameReport } from '../repair/report';
import { counted } from '../report';
import { ensureReplaceable, replaceFile, reportSkipped, type Store } from '../rewrite';

interface RepairedGame {
  readonly report: GameReport;
  /** Offsets count from the chunk's start. Missing for a game that is unchanged. */
  readonly edit?: Edit;
}

/** Checks or repairs one file, and collects a report for each game with an error. */
class FileRepair {
  readonly found: GameReport[] = [];
  games = 0;

  constructor(
    private readonly file: GameFile,
    private readonly args: Arguments,
  ) {}

  /** Without a `store`, repairs are only listed. */
  async run(store?: Store): Promise<void> {
    const { path, language } = this.file;
    const source = await sourceFor(path, this.args);
    const rewriter = store && new (await import('../../node/files/rewriter')).Rewriter(source, 'repair');
    const progress = new ProgressLine();
    for await (const chunk of chunksOf(source, language)) {
      const found = chunk.isOverflow ? [] : this.faultyGames(chunk, store !== undefined);
      const edits = found.flatMap(({ edit }) => edit ?? []);
      const { bytes, made = [], skipped = [] } = (await rewriter?.rewrite(chunk.text.length, edits)) ?? {};
      if (bytes) await store?.({ bytes, isChanged: made.length > 0 });
      progress.clear();
      reportSkipped(path, chunk, skipped, 'a repair');
      for (const { report, edit } of found) {
        const isSkipped = edit && skipped.includes(edit);
        this.found.push(isSkipped ? { ...report, repaired: [], left: report.repaired[0] } : report);
      }
      if (!chunk.isLast) progress.show(`${megabytes(source.bytesRead)} MB  ${path}`);
    }
  }

  private faultyGames(chunk: Chunk, isRepairing: boolean): RepairedGame[] {
    const { language } = this.file;
    const options = readingOptions(this.args);
    const found: RepairedGame[] = [];
    let { origin } = chunk;
    let start = 0;
    for (const text of sliceAt(chunk.text, language.splitter?.gameStarts(chunk.text).slice(1) ?? [])) {
      const { games, problems } = check(language, text, options);
      this.games += games;
      if (problems.some(({ severity }) => severity === 'error')) {
        const result = (isRepairing ? repairGame : diagnose)(
          text,
          (each) => language.analyze(each, options).problems,
        );
        const report = { ...result, game: Math.max(1, this.games), excerpt: { ...chunk, text, origin } };
        found.push({
          report,
          edit: smallestEdit(chunk.text, { start, end: start + text.length }, result.text).at(0),
        });
      }
      origin = endOf({ text, origin });
      start += text.length;
    }
    return found;
  }
}

class RepairTotals {
  games = 0;
  made = 0;
  faulty = 0;
  sure = 0;

  add({ repaired, left }: GameReport): void {
    this.made += repaired.length;
    this.faulty += Number(left !== undefined);
    this.sure += Number(left?.repairs.at(0)?.repair.sure ?? false);
  }

  summary(isWriting: boolean): string {
    const games = counted(this.games, 'game');
    if (isWriting) return `${games}: ${counted(this.made, 'repair')} made, ${this.faulty} left with an error`;
    const advice = this.sure > 0 ? `. --write makes the ${counted(this.sure, 'repair')} marked *` : '';
    return `${games}: ${this.faulty} with an error${advice}`;
  }
}

export const repair: Command = {
  usage: '[options] PATH…',
  summary:
    'Finds the mistake behind an invalid, missing or illegible move. It lists the likeliest repairs: * is sure, ? is for you to judge.',
  options: {
    write: { help: 'make the sure repairs in each file' },
    json: { help: 'print one JSON object for each game with an error' },
    ...RULE_OPTIONS,
    ...FILE_OPTIONS,
  },
  remarks:
    'Exit codes: 0 no error is left, 1 errors, 64 wrong call,\n65 unusable input, 66 unreadable file, 73 a file cannot be replaced.',
  async run(args) {
    if (args.has('write')) ensureReplaceable(args.operands);
    let failureCode: number = EXIT.ok;
    const fail = (error: unknown): void =>
      void (failureCode = reportFailure('scoresheet repair', error) || failureCode);
    const files = await chessFiles(args, fail);
    const totals = new RepairTotals();
    for (const file of files) {
      const work = new FileRepair(file, args);
      const isWritten = args.has('write') && !isReadOnly(file.path);
      try {
        await (isWritten ? replaceFile(file.path, (store) => work.run(store)) : work.run());
      } catch (error) {
        fail(error);
        // Nothing was repaired, so nothing may be reported as repaired.
        if (isWritten) continue;
      }
      totals.games += work.games;
      for (const report of work.found) {
        totals.add(report);
        (args.has('json') ? printRecord : printLines)(file.path, report);
        await drained();
      }
    }
    if (!args.has('json') && (totals.games > 0 || !failureCode))
      stdout.line(totals.summary(args.has('write')));
    return failureCode || (totals.faulty > 0 ? EXIT.invalid : EXIT.ok);
  },
};
