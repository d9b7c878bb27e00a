// What the Review tab shows of the game at the cursor.
import { chancesOf, showScore, type Evaluation } from '../../../core/chess/engine/score';
import { accuracyOfSides } from '../../../core/chess/study/accuracy';
import { explanationOf } from '../../../core/chess/study/verdict';
import { memo } from '../../../core/work/memo';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import { writeNumberedSan } from '../../../core/chess/rules/san';
import type { Focus } from '../lsp/focus';
import type { ReviewSummary } from '../protocol/study';
import { reviewAt, type GameReview } from './reviews';

function roundedChances({ score }: Evaluation): number {
  return Math.round(10 * chancesOf(score)) / 10;
}

const summaryOf = memo(({ moves, lastIndex, note, isSaved }: GameReview): ReviewSummary => ({
  lastIndex,
  note,
  isSaved,
  accuracy: accuracyOfSides(moves),
  points: moves.map((move) => {
    const { from, step, before, after, fault } = move;
    const explanation = fault && explanationOf(move);
    return {
      index: step.index,
      chancesBefore: roundedChances(before),
      chances: roundedChances(after),
      label: `${writeNumberedSan(from.position, step.move)}  ${showScore(after.score)}`,
      fault,
      text: explanation?.text,
      shapes: explanation?.shapes,
    };
  }),
}));

export function reviewSummaryAt(snapshot: Snapshot, focus: Focus): ReviewSummary | undefined {
  const review = reviewAt(snapshot, focus);
  return review?.moves.length ? summaryOf(review) : undefined;
}
