import type { Options, Problem } from '../../../language/contract';
import { ProblemList } from '../../../language/problems';
import type { Edit } from '../../../text/edits';
import type { PgnGame } from '../game';
import { conflictProblems } from '../syntax/conflicts';
import { tagProblems } from '../tags/problems';
import { isInDoubt } from './doubts';
import { ignoredDraw, impossibleWin } from './drawn';
import { moveProblems } from './moves';
import { resultProblem } from './result';
import { syntaxProblems } from './syntax';
import { duplicateVariations } from './variations';

/** Problems whose first fix changes only the spelling, so "fix all" may apply it. */
const RESPELLINGS = new Set([
  'alphabet',
  'missing-promotion',
  'missing-result',
  'move-spelling',
  'result-spelling',
  'set-up',
  'sign-spelling',
  'tag-spelling',
  'value-spelling',
  'wrong-check-sign',
  'wrong-move-number',
]);

/** `onEach` is told of those too that the list has no room for. */
export function findProblems(
  game: PgnGame,
  options: Options,
  list: ProblemList,
  onEach?: (problem: Problem) => void,
): void {
  const report = (problem: Problem): void => {
    list.add(problem);
    onEach?.(problem);
  };
  if (game.refusal) return report(game.refusal);
  for (const problem of conflictProblems(game.text, game)) report(problem);
  if (game.setup.problem) report(game.setup.problem);
  for (const problem of tagProblems(game.text, game.tags)) report(problem);
  syntaxProblems(game, report);
  moveProblems(game, options, report);
  duplicateVariations(game, () => !isInDoubt(list.toArray()), report);
  const result = game.setup.isChess && game.tokens.length > 0 ? resultProblem(game, options) : undefined;
  for (const problem of [result, impossibleWin(game), ignoredDraw(game)]) if (problem) report(problem);
}

export function problemsOf(game: PgnGame, options: Options): Problem[] {
  const list = new ProblemList();
  findProblems(game, options, list);
  return list.toArray();
}

/** The edits of "fix all". Of two that overlap, the first is taken. */
export function respellings(problems: readonly Problem[]): Edit[] {
  const all = problems.flatMap(({ code, fixes }) =>
    RESPELLINGS.has(code) ? (fixes?.()[0].edits ?? []) : [],
  );
  const edits: Edit[] = [];
  for (const edit of all.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start >= (edits.at(-1)?.end ?? 0)) edits.push(edit);
  }
  return edits;
}
