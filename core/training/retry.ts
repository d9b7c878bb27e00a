// A fault of a reviewed game as a task. Any move that an engine finds about as good as its own is right.
import { leadOf, type Evaluation } from '../chess/engine/score';
import { explain } from '../chess/motifs/explain';
import { symbolOf } from '../chess/pgn/signs';
import type { Move } from '../chess/rules/move';
import type { Position } from '../chess/rules/position';
import { writeNumberedSan } from '../chess/rules/san';
import { writeUci } from '../chess/rules/uci';
import { FAULT_SIGNS, faultOf, type JudgedMove } from '../chess/study/review';
import { explanationOf } from '../chess/study/verdict';
import { t } from '../text/l10n';
import { questionOf, readAnswer, type TrainingSession } from './session';
import {
  moveNamed,
  placeAfter,
  positionOf,
  startOf,
  type Ply,
  type Question,
  type TrainingTask,
} from './task';

/** The board shows the position, so a few moves are enough to follow the game by. */
const PLIES_SHOWN = 6;

export interface TriedMove {
  readonly position: Position;
  readonly move: Move;
}

export function retryTask(faulty: JudgedMove): TrainingTask {
  const { from, step, before, fault = 'mistake' } = faulty;
  const { position } = from;
  const plies: Ply[] = [];
  for (let each = from; each.previous && plies.length < PLIES_SHOWN; each = each.previous)
    plies.unshift({ before: each.previous.position, move: each.step.move });
  const question = {
    ...placeAfter(plies, position),
    answers: [{ move: writeUci(position, before.line[0]) }],
    tries: [{ move: writeUci(position, step.move) }],
    best: before,
  };
  const played = writeNumberedSan(position, step.move) + symbolOf(FAULT_SIGNS[fault]);
  return {
    intro: t('The game went {0} Find a better move.', played),
    outro: t('In the game, {0}', explanationOf(faulty).reason),
    questions: [question],
  };
}

/** A legal answer to an open question that lists it neither as right nor as wrong. */
export function moveToJudge(session: TrainingSession, word: string): TriedMove | undefined {
  const question = session.phase === 'asking' ? questionOf(session) : undefined;
  if (!question?.best) return undefined;
  const position = positionOf(question.setting);
  const move = readAnswer(position, word);
  if (typeof move !== 'number') return undefined;
  const isKnown = [...question.answers, ...question.tries].some(
    (each) => each.move === writeUci(position, move),
  );
  return isKnown ? undefined : { position, move };
}

function withMove(question: Question, { position, move }: TriedMove, after: Evaluation): Question {
  const { best = after, answers, tries, setting } = question;
  const uci = writeUci(position, move);
  const fault = faultOf(leadOf(best.score, position.turn), leadOf(after.score, position.turn));
  if (!fault) return { ...question, answers: [...answers, { move: uci }] };
  const start = startOf(setting);
  const last = setting.move ? moveNamed(start, setting.move) : undefined;
  const previous = last === undefined ? undefined : { position: start, move: last };
  const { reason } = explain({
    position,
    move,
    sign: symbolOf(FAULT_SIGNS[fault]),
    before: best,
    after,
    previous,
  });
  return { ...question, tries: [...tries, { move: uci, comment: reason }] };
}

/** `after` is the engine's view of the position after the move. */
export function withJudgedMove(
  session: TrainingSession,
  tried: TriedMove,
  after: Evaluation,
): TrainingSession {
  const [current, ...rest] = session.queue;
  const task = { ...current.task, questions: [withMove(questionOf(session), tried, after)] };
  return { ...session, queue: [{ ...current, task }, ...rest] };
}
