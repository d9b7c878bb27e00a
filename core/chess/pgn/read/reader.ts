// Visits the games of a text. Each is tried with the fast reader (the "skim") first, and read in full if that gives up.
import type { Options, Problem } from '../../../language/contract';
import { withoutFixes } from '../../../language/problems';
import type { GameVisitor } from '../../tree/visitor';
import { playGame } from '../game';
import { problemsOf } from '../problems/problems';
import { GameReader } from '../syntax/games';
import { matchAt } from '../syntax/token';
import { Skimmer } from './skim';
import { visitGame } from './visitGame';

const ONLY_SPACE = /[ \r\n]{1,9}$/y;

export function* visitPgn<Result>(
  text: string,
  options: Options,
  newVisitor: () => GameVisitor<Result>,
  onStray?: (problem: Problem) => void,
): Generator<Result> {
  const reader = new GameReader(text);
  const skimmer = new Skimmer(text, options.editing ?? false);
  while (!matchAt(ONLY_SPACE, text, reader.offset)) {
    const visitor = newVisitor();
    const end = skimmer.skim(reader.offset, visitor);
    if (end) {
      reader.skipTo(end.end);
      yield visitor.end(end);
      continue;
    }
    const source = reader.next();
    for (const problem of reader.problems.splice(0)) onStray?.(problem);
    if (!source) return;
    const game = playGame(text, source);
    const problems = problemsOf(game, options).map(withoutFixes);
    yield visitGame(game, problems, newVisitor());
  }
}
