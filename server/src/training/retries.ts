// Retry My Mistakes: one side's faults in the reviewed game at the cursor.
import { finalEvaluation } from '../../../core/chess/engine/score';
import { PgnStep } from '../../../core/chess/pgn/step';
import { sideName } from '../../../core/chess/rules/names';
import { BOTH_SIDES } from '../../../core/chess/study/review';
import { stepAfter } from '../../../core/chess/study/lineAsGame';
import type { Refusal } from '../../../core/language/contract';
import { sidesOf } from '../../../core/repertoire/ownGames';
import { t } from '../../../core/text/l10n';
import { moveToJudge, retryTask, withJudgedMove } from '../../../core/training/retry';
import { startSession, type TrainingAction, type TrainingSession } from '../../../core/training/session';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import { orRefusal, withReviewer } from '../engine/requests';
import { focusAt } from '../lsp/focus';
import type { Context } from '../lsp/server';
import type { CursorParams } from '../protocol';
import type { EngineChoice } from '../protocol/study';
import type { RetrySubject, TrainingChoice } from '../protocol/training';
import { reviewAt, type GameReview } from '../review/reviews';

function reviewFor(snapshot: Snapshot, place: CursorParams | undefined): GameReview | Refusal {
  const focus = place && focusAt(snapshot, place);
  return (
    (focus && reviewAt(snapshot, focus)) ?? { refusal: t('This game has no review. Run Review Game first.') }
  );
}

function nothingToRetry(): Refusal {
  return { refusal: t('The review has found no fault to retry.') };
}

/** Only the user's side, if the game names the user. */
export function retryChoices(
  snapshot: Snapshot,
  place: CursorParams | undefined,
): TrainingChoice[] | Refusal {
  const review = reviewFor(snapshot, place);
  if ('refusal' in review) return review;
  const start = review.lines[0][0].step;
  const { player } = snapshot.settings;
  const own = player && start instanceof PgnStep ? sidesOf(start.game.tags, player) : [];
  const { white, black } = start.scene();
  const choices = BOTH_SIDES.flatMap((side, at): TrainingChoice[] => {
    const { length } = review.moves.filter(({ mover, fault }) => fault && mover === side);
    if (!place || length === 0 || (own.length > 0 && !own.includes(side))) return [];
    const label = [sideName(side), [white, black][at].name].filter(Boolean).join(' · ');
    return [
      { label, description: t('faults: {0}', length), group: '', subject: { job: 'retry', place, side } },
    ];
  });
  if (choices.length > 0) return choices;
  return own.length === 1 ? { refusal: t('The review has found no fault of yours.') } : nothingToRetry();
}

export function retrySession(snapshot: Snapshot, { place, side }: RetrySubject): TrainingSession | Refusal {
  const review = reviewFor(snapshot, place);
  if ('refusal' in review) return review;
  const faults = review.moves.filter(({ mover, fault }) => fault && mover === side);
  if (faults.length === 0) return nothingToRetry();
  const { white, black } = faults[0].step.scene();
  const title = t(
    'Retry: {0}',
    [white, black].map(({ name }, at) => name ?? sideName(BOTH_SIDES[at])).join(' – '),
  );
  const entries = faults.map((move) => ({ task: retryTask(move), standing: 'extra' as const }));
  return startSession('retry', title, { entries, beyond: { due: 0, fresh: 0 } }, []);
}

/** Has the engine judge an answer that the question does not know, and gives the session that knows it. */
export async function withAnswerJudged(
  session: TrainingSession,
  input: TrainingAction | undefined,
  choice: EngineChoice,
  context: Context,
): Promise<TrainingSession | Refusal> {
  const tried = input?.kind === 'move' ? moveToJudge(session, input.move) : undefined;
  if (!tried) return session;
  const step = stepAfter(tried.position, [tried.move]);
  const final = finalEvaluation(step.position());
  if (final) return withJudgedMove(session, tried, final);
  if (choice.engine === undefined)
    return { refusal: t('The engine does not start in an untrusted workspace. Trust this one to analyse.') };
  return orRefusal(async () => {
    const after = await withReviewer(choice, context, (reviewer) => reviewer.evaluateDeeply(step));
    return after
      ? withJudgedMove(session, tried, after)
      : { refusal: t('The move was not judged. Play it again.') };
  });
}
