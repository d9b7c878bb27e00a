import { resolve } from 'node:path';
import type { PgnStep } from '../../core/chess/pgn/step';
import { reviewableStart } from '../../core/chess/reviewable';
import type { ChessLanguage, ChessOptions } from '../../core/chess/steps/language';
import { MOST_REVIEWED, drawnAt } from '../../core/chess/study/review';
import type { Excerpt } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import type { Limit } from '../../workspace/engine/engine';
import { DEFAULT_DEPTH } from '../../workspace/engine/evaluate';
import { EngineFailure } from '../../core/chess/engine/program';
import { locateEngine } from '../../node/engine/locate';
import { EXIT, Failure, usageFailure } from '../../node/files/failure';
import { Reviewer } from '../../workspace/questions/review';
import { GAME_OPTION, RULE_OPTIONS, readingOptions } from '../chess/options';
import type { Arguments, Command } from '../command';
import { FILTER_OPTIONS } from '../database/filterOptions';
import { FILE_OPTIONS } from '../gameFiles';
import { drained, stderr, stdout } from '../io/output';
import { ProgressLine } from '../io/progress';
import { askedJobs } from '../options';
import { locate, problemLine } from '../report';
import { AskedGames } from '../review/games';
import { annotatedGames, puzzlesOfGames, summaryOfGames, type ReviewPrinter } from '../review/reports';

const MOST_DEPTH = 99;
const AN_HOUR = 3_600_000;

/** Returns the game's start as PGN. If the game cannot be reviewed, prints why and returns undefined. */
function reviewable(
  path: string,
  game: Excerpt,
  language: ChessLanguage,
  options: ChessOptions,
): PgnStep | undefined {
  const say = (text: string): undefined =>
    void stderr.line(printable(`scoresheet: ${path}:${game.origin.line + 1}: ${text}`));
  const errors = language.analyze(game.text, options).problems.filter(({ severity }) => severity === 'error');
  for (const error of locate(game, errors)) stderr.line(problemLine(stderr, path, error));
  if (errors.length > 0) return undefined;
  const start = reviewableStart(language.id, game.text, options);
  if (typeof start === 'string') return say(`not reviewed. ${start}`);
  const end = drawnAt(start);
  if (end !== undefined && end < start.lastIndex)
    say(`the game was drawn by rule with ${start.seek(end).label()}, so the later moves are not reviewed.`);
  else if (start.lastIndex > MOST_REVIEWED) say(`only the first ${MOST_REVIEWED} half-moves are reviewed.`);
  return start;
}

interface ReviewJob {
  readonly reviewer: Reviewer;
  readonly report: ReviewPrinter;
}

function startJob(args: Arguments, limit: Limit): ReviewJob {
  const named = args.text('engine');
  const program = locateEngine(named && /[\\/]/.test(named) ? resolve(named) : named);
  const reviewer = new Reviewer({ program, limit, engines: askedJobs(args) });
  if (args.has('puzzles')) return { reviewer, report: puzzlesOfGames(reviewer) };
  return { reviewer, report: args.has('summary') ? summaryOfGames() : annotatedGames() };
}

/** All engines work on one game at a time, so games come out in order and an interruption loses only one. */
async function reviewAll(args: Arguments, limit: Limit): Promise<number> {
  const asked = new AskedGames(args);
  const progress = new ProgressLine();
  let job: ReviewJob | undefined;
  let exitCode: number = EXIT.ok;
  let count = 0;
  try {
    for await (const game of asked.all()) {
      const { reviewer, report } = (job ??= startJob(args, limit));
      const start = reviewable(game.path, game, game.language, readingOptions(args));
      const label = `game ${args.text('game') ?? ++count}`;
      if (start) {
        const show = (done: number, total: number): void => progress.show(`${label}: ${done}/${total}`);
        const evaluations = await reviewer.evaluate(start, show);
        progress.clear();
        await report.reviewed(game, start, evaluations);
      } else {
        exitCode = EXIT.invalid;
        report.skipped?.(game);
      }
      stdout.flush();
      await drained();
      if (stdout.isClosed) break;
    }
    job?.report.finish?.();
    if (!job && !asked.failureCode) stderr.line('scoresheet: no game matches, so none was reviewed');
  } finally {
    progress.clear();
    job?.reviewer.quit();
  }
  return asked.failureCode || exitCode;
}

export const review: Command = {
  usage: '[filters] [options] PATH…',
  summary: "Prints each game as PGN with an engine's scores, signs and better lines.",
  options: {
    engine: { value: 'PATH', help: 'a UCI engine (default: Stockfish, wherever it is found)' },
    depth: { value: 'N', help: `search each position N half-moves deep (default ${DEFAULT_DEPTH})` },
    time: { value: 'MS', help: 'search each position for MS milliseconds instead' },
    summary: { help: 'print accuracy and faults instead: by game, opening and time left' },
    puzzles: { help: 'print the mistakes as puzzles instead' },
    jobs: { value: 'N', help: 'run N engines (default: one for each core, up to 4)' },
    ...FILTER_OPTIONS,
    player: { value: 'NAME', help: "only that player's games, and only that player's moves" },
    ...GAME_OPTION,
    ...RULE_OPTIONS,
    ...FILE_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 a game was not reviewed, 64 wrong call,\n65 unusable input, 66 unreadable file, 69 no working engine, 73 --out cannot be written.',
  async run(args) {
    const depth = args.integer('depth', 1, MOST_DEPTH);
    const milliseconds = args.integer('time', 1, AN_HOUR);
    if (depth && milliseconds) throw usageFailure('give --depth or --time, not both');
    if (args.has('summary') && args.has('puzzles'))
      throw usageFailure('give --summary or --puzzles, not both');
    try {
      return await reviewAll(args, milliseconds ? { milliseconds } : { depth: depth ?? DEFAULT_DEPTH });
    } catch (error) {
      throw error instanceof EngineFailure ? new Failure(error.message, EXIT.unavailable) : error;
    }
  },
};
