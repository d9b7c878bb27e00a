// `review --json`: one line for each game.
import { reviewData } from '../../core/chess/study/reviewData';
import { stdout } from '../io/output';
import { json } from '../report';
import type { ReviewPrinter } from './reports';

export function jsonOfGames(): ReviewPrinter {
  return {
    reviewed: ({ path, number, origin }, _start, review) =>
      stdout.line(json({ path, game: number, line: origin.line + 1, ...reviewData(review) })),
  };
}
