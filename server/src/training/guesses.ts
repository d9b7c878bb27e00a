// The game at the cursor, for one side's moves to be guessed.
import { sideName } from '../../../core/chess/rules/names';
import { BLACK, WHITE } from '../../../core/chess/rules/piece';
import type { ChessStep } from '../../../core/chess/steps/step';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { guesses } from '../../../core/training/guess';
import { startSession, type TrainingSession } from '../../../core/training/session';
import type { Work } from '../../../core/work/work';
import type { CursorParams } from '../protocol';
import type { GuessSubject, TrainingChoice } from '../protocol/training';

function nothingToGuess(): Refusal {
  return { refusal: t('There is no move to guess here. It takes a game that the full rules allow.') };
}

export function* guessChoices(
  step: ChessStep | undefined,
  place: CursorParams | undefined,
): Work<TrainingChoice[] | Refusal> {
  if (!step || !place) return { refusal: t('There is no chess game here') };
  const { white, black } = step.scene();
  const choices: TrainingChoice[] = [];
  for (const isFromStart of step.index > 0 ? [true, false] : [true]) {
    const group = isFromStart ? t('From the start') : t('After {0}', step.label());
    for (const side of [WHITE, BLACK] as const) {
      const { length } = yield* guesses(isFromStart ? step.seek(0) : step, side);
      const label = [sideName(side), (side === WHITE ? white : black).name].filter(Boolean).join(' · ');
      const subject: GuessSubject = { job: 'guess', place, side, isFromStart };
      if (length > 0) choices.push({ label, description: t('to guess: {0}', length), group, subject });
    }
  }
  return choices.length > 0 ? choices : nothingToGuess();
}

export function* guessSession(
  step: ChessStep | undefined,
  { side, isFromStart }: GuessSubject,
): Work<TrainingSession | Refusal> {
  const tasks = step ? yield* guesses(isFromStart ? step.seek(0) : step, side) : [];
  if (!step || tasks.length === 0) return nothingToGuess();
  const { white, black } = step.scene();
  const title = t('Guess: {0}', `${white.name ?? sideName(WHITE)} – ${black.name ?? sideName(BLACK)}`);
  const entries = tasks.map((task) => ({ task, standing: 'extra' as const }));
  return startSession('guess', title, { entries, beyond: { due: 0, fresh: 0 } }, []);
}
