// One side's moves in a game, each as a task.
import { NULL_MOVE } from '../chess/rules/move';
import type { Colour } from '../chess/rules/piece';
import { writeUci } from '../chess/rules/uci';
import type { ChessStep } from '../chess/steps/step';
import type { Work } from '../work/work';
import { commentOf, placeAfter, type Ply, type TrainingTask } from './task';

/** The board shows the position, so a few moves are enough to follow the game by. */
const PLIES_SHOWN = 6;

/** A task for each of one side's moves, from a step to the end of its line or to the first illegal move. */
export function* guesses(from: ChessStep, side: Colour): Work<TrainingTask[]> {
  const tasks: TrainingTask[] = [];
  const plies: Ply[] = [];
  for (let index = Math.max(1, from.index); index <= from.lastIndex; index++) {
    const step = from.seek(index);
    if (!step.isOrthodox) break;
    const before = from.seek(index - 1).position();
    if (index > from.index && before.turn === side && step.move !== NULL_MOVE) {
      const comment = commentOf([step.scene().annotations?.comment ?? '']);
      const answers = [{ move: writeUci(before, step.move), comment }];
      tasks.push({ questions: [{ ...placeAfter(plies.slice(-PLIES_SHOWN), before), answers, tries: [] }] });
    }
    plies.push({ before, move: step.move });
    yield;
  }
  return tasks;
}
