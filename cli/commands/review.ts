import { EngineFailure } from '../../core/chess/engine/program';
import type { Evaluation } from '../../core/chess/engine/score';
import type { PgnStep } from '../../core/chess/pgn/step';
import { reviewableStart } from '../../core/chess/reviewable';
import { withoutReviews } from '../../core/chess/study/annotate';
import { mainLineScope } from '../../core/chess/study/review';
import { allLinesScope, type SeenMoves } from '../../core/chess/study/scope';
import { MOST_REVIEWED, drawnAt, type VisitKey } from '../../core/chess/study/visits';
import { printable } from '../../core/text/printable';
import { EXIT, Failure, usageFailure } from '../../node/files/failure';
import type { Reviewer } from '../../workspace/questions/review';
import { GAME_OPTION, RULE_OPTIONS } from '../chess/options';
import type { Arguments, Command } from '../command';
import { FILTER_OPTIONS } from '../database/filterOptions';
import { FILE_OPTIONS } from '../gameFiles';
import { drained, stderr, stdout } from '../io/output';
import { ProgressLine } from '../io/progress';
import { locate, problemLine } from '../report';
import { ENGINE_OPTIONS, reviewerMaker } from '../review/engineOptions';
import { AskedGames, type AskedGame } from '../review/games';
import { jsonOfGames } from '../review/json';
import { annotatedGames, puzzlesOfGames, type ReviewPrinter } from '../review/reports';
import { summaryOfGames } from '../review/summary';

const REPORTS = ['summary', 'puzzles', 'json'];

/** Returns the game's start as PGN. If the game cannot be reviewed, prints why and returns undefined. */
function reviewable(game: AskedGame, withVariations: boolean): PgnStep | undefined {
  const { path, language, options } = game;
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
  // The better lines of an earlier review are not the author's variations.
  return withVariations ? (reviewableStart('pgn', withoutReviews(start), options) as PgnStep) : start;
}

interface ReviewJob {
  readonly reviewer: Reviewer;
  readonly report: ReviewPrinter;
}

function startJob(args: Arguments, reviewer: Reviewer): ReviewJob {
  if (args.has('puzzles')) return { reviewer, report: puzzlesOfGames(reviewer) };
  if (args.has('json')) return { reviewer, report: jsonOfGames() };
  return { reviewer, report: args.has('summary') ? summaryOfGames() : annotatedGames() };
}

/** All engines work on one game at a time, so games come out in order and an interruption loses only one. */
async function reviewAll(args: Arguments): Promise<number> {
  const asked = new AskedGames(args);
  const progress = new ProgressLine();
  const makeReviewer = reviewerMaker(args, progress);
  const withVariations = args.has('variations');
  const seen: SeenMoves = new Set();
  const inChapters = new Map<VisitKey, Evaluation>();
  let job: ReviewJob | undefined;
  let exitCode: number = EXIT.ok;
  let count = 0;
  try {
    for await (const game of asked.all()) {
      const { reviewer, report } = (job ??= startJob(args, makeReviewer()));
      const start = reviewable(game, withVariations);
      const label = `game ${args.text('game') ?? ++count}`;
      if (start) {
        const scope = withVariations
          ? allLinesScope(start, game.sides, seen)
          : mainLineScope(start, game.sides);
        const review = await reviewer.review({
          scope,
          known: scope.skipped && inChapters,
          onProgress: (share) => progress.show(`${label}: ${Math.floor(100 * share)}%`),
        });
        progress.clear();
        await report.reviewed(game, start, review);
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
  summary: "Prints each game as PGN with an engine's scores, and each fault with its reason.",
  options: {
    variations: { help: 'judge every line; in a repertoire, only the own moves' },
    summary: { help: 'print what to train instead: by phase, motif, opening and clock' },
    puzzles: { help: 'print the mistakes as puzzles instead' },
    json: { help: 'print a line of JSON for each game instead' },
    ...ENGINE_OPTIONS,
    ...FILTER_OPTIONS,
    player: { value: 'NAME', help: "only that player's games, and only that player's moves" },
    ...GAME_OPTION,
    ...RULE_OPTIONS,
    ...FILE_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 a game was not reviewed, 64 wrong call,\n65 unusable input, 66 unreadable file, 69 no working engine, 73 --out cannot be written.',
  async run(args) {
    const [report, another] = REPORTS.filter((name) => args.has(name));
    if (another) throw usageFailure(`give --${report} or --${another}, not both`);
    if (args.has('variations') && report && report !== 'json')
      throw usageFailure(`--${report} is of the moves that were played, so it takes no --variations`);
    try {
      return await reviewAll(args);
    } catch (error) {
      throw error instanceof EngineFailure ? new Failure(error.message, EXIT.unavailable) : error;
    }
  },
};
