import type { Problem, Report } from '../../language/contract';
import { ProblemList } from '../../language/problems';
import type { ChessOptions } from '../steps/language';
import { readFence } from './fence';
import { fencesIn } from './fences';

/** The problems of all the chess fences, at their places in the Markdown. */
export function checkMarkdown(markdown: string, options: ChessOptions = {}): Report {
  const found = new ProblemList();
  const add = ({ start, end, severity, code, message }: Problem, placeOf: (offset: number) => number): void =>
    found.add({ start: placeOf(start), end: placeOf(end), severity, code, message });
  let games = 0;
  let plies = 0;
  for (const fence of fencesIn(markdown)) {
    const reading = readFence(fence, options);
    const { language } = fence;
    for (const problem of reading.optionProblems) add(problem, (offset) => language.end + offset);
    for (const problem of reading.problems) {
      // An empty fence has no text to underline.
      if (fence.text.trim() === '') add({ ...problem, ...language }, (offset) => offset);
      else add(problem, fence.offsetOf);
    }
    games += reading.games.length;
    for (const { start } of reading.games) plies += start.lastIndex;
  }
  return { games, plies, problems: found.toArray() };
}
