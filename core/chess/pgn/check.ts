import type { Options, Problem, Report } from '../../language/contract';
import type { GameEnd, GameVisitor } from '../tree/visitor';
import { visitPgn } from './read/reader';

const ONLY_THE_END: GameVisitor<GameEnd> = { end: (end) => end };

/** Pass `newVisitor` to visit the games in the same pass. */
export function checkPgn(
  text: string,
  options: Options,
  newVisitor: () => GameVisitor<GameEnd> = () => ONLY_THE_END,
): Report {
  const problems: Problem[] = [];
  let games = 0;
  let plies = 0;
  for (const end of visitPgn(text, options, newVisitor, (stray) => problems.push(stray))) {
    games++;
    plies += end.plies;
    for (const problem of end.problems) problems.push(problem);
  }
  return { games, plies, problems: problems.sort((a, b) => a.start - b.start) };
}
