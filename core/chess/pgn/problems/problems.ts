import type { Options, Problem } from '../../../language/contract';
import { ProblemList } from '../../../language/problems';
import type { Edit } from '../../../text/edits';
import type { PgnGame } from '../game';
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

export function problemsOf(game: PgnGame, options: Options): Problem[] {
  if (game.refusal) return [game.refusal];
  const list = new ProblemList();
  if (game.setup.problem) list.add(game.setup.problem);
  for (const problem of tagProblems(game.text, game.tags)) list.add(problem);
  syntaxProblems(game, (problem) => list.add(problem));
  moveProblems(game, options, (problem) => list.add(problem));
  const canEdit = (): boolean => !isInDoubt(list.toArray());
  duplicateVariations(game, canEdit, (problem) => list.add(problem));
  const result = game.setup.isChess && game.tokens.length > 0 ? resultProblem(game, options) : undefined;
  for (const problem of [result, impossibleWin(game), ignoredDraw(game)]) if (problem) list.add(problem);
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
