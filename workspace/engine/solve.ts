// Finds out whether a mistake makes a puzzle, and how long its solution is.
import { finalEvaluation } from '../../core/chess/engine/score';
import type { PgnStep } from '../../core/chess/pgn/step';
import { findTag } from '../../core/chess/pgn/syntax/tags';
import { SOURCE_TAG } from '../../core/chess/positions/tags';
import type { Move } from '../../core/chess/rules/move';
import { stepOnFrom } from '../../core/chess/study/lineAsGame';
import { clearlyBest, isAboutAsGood, writePuzzle, type SolutionStep } from '../../core/chess/study/puzzle';
import { judge, type JudgedMove, type Review } from '../../core/chess/study/review';
import { printable } from '../../core/text/printable';
import type { Engine, Limit } from './engine';
import { puzzleLimit } from './limits';
import { shareOut } from './shares';

const MOST_OWN_MOVES = 5;
/** With more, a guess is likely to be right. */
const MOST_RIGHT_MOVES = 3;
const SOURCE_TAGS = ['Event', 'Site', 'Date', 'Round', 'White', 'Black'];

export interface PuzzleJob {
  readonly start: PgnStep;
  readonly review: Review;
  /** The game's file and line. */
  readonly source: string;
  /** The keys of the positions that are puzzles already. Those of the new ones are added. */
  readonly made: Set<number>;
}

export interface MadePuzzles {
  readonly puzzles: string[];
  readonly mistakes: number;
  /** How many of those have a puzzle from before. */
  readonly repeats: number;
}

/** It goes on while the right moves stand out, and ends on the solver's move. Empty if the first ones do not. */
async function solutionOf(
  engine: Engine,
  mistake: JudgedMove,
  limit: Limit,
  signal?: AbortSignal,
): Promise<SolutionStep[]> {
  const { mover } = mistake;
  const solution: SolutionStep[] = [];
  let { step } = mistake.from;
  let reply: Move | undefined;
  while (solution.length < MOST_OWN_MOVES && !signal?.aborted && !finalEvaluation(step.position())) {
    const search = { step, game: mistake, limit: puzzleLimit(limit), signal };
    let lines = await engine.search({ ...search, lineCount: 2 });
    // Later on, a choice of moves means that the point has been made, unless they lead to mate.
    const mayHaveSeveral = lines.length > 1 && (solution.length === 0 || 'mateIn' in lines[0].score);
    if (mayHaveSeveral && isAboutAsGood(lines[0], lines[1], mover))
      lines = await engine.search({ ...search, lineCount: MOST_RIGHT_MOVES + 1 });
    const moves = clearlyBest(lines, mover);
    if (moves.length === 0 || (solution.length === 0 && moves.includes(mistake.step.move))) break;
    solution.push({ reply, moves });
    reply = lines[0].line.at(1);
    if (reply === undefined) break;
    step = stepOnFrom(stepOnFrom(step, moves[0]), reply);
  }
  return signal?.aborted ? [] : solution;
}

/** Makes a puzzle, as a PGN game, from each mistake or blunder where the right moves stand out. */
export async function puzzlesOf(
  engines: readonly Engine[],
  { start, review, source, made }: PuzzleJob,
  limit: Limit,
  signal?: AbortSignal,
): Promise<MadePuzzles> {
  const mistakes = judge(review).filter(({ fault }) => fault === 'mistake' || fault === 'blunder');
  const fresh = mistakes.filter(({ from }) => !made.has(from.positionKey));
  const solutions = new Map<JudgedMove, SolutionStep[]>();
  await shareOut(engines, fresh, signal, async (engine, mistake) => {
    solutions.set(mistake, await solutionOf(engine, mistake, limit, signal));
  });
  const tags = [
    ...SOURCE_TAGS.flatMap((name) => findTag(start.game.tags, name) ?? []),
    // Only the file's name: puzzles get shared, and the folder's path is private.
    { name: SOURCE_TAG, value: printable(source.replace(/^.*[\\/]/s, '')) },
  ];
  const puzzles: string[] = [];
  for (const mistake of fresh) {
    const solution = solutions.get(mistake) ?? [];
    // The same shot, missed again one move later, is the same puzzle.
    const earlier = mistakes.find(({ step }) => step.index === mistake.step.index - 2);
    const isMissedAgain =
      earlier && made.has(earlier.from.positionKey) && earlier.before.line[0] === mistake.before.line[0];
    if (solution.length === 0 || made.has(mistake.from.positionKey)) continue;
    made.add(mistake.from.positionKey);
    if (!isMissedAgain) puzzles.push(writePuzzle(mistake, solution, tags));
  }
  return { puzzles, mistakes: mistakes.length, repeats: mistakes.length - fresh.length };
}
