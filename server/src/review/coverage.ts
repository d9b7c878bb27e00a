// Says so when a review is not of the whole main line.
import { errorAfter } from '../../../core/chess/convert/obstacles';
import type { ChessAnalysis } from '../../../core/chess/steps/language';
import type { ChessStep } from '../../../core/chess/steps/step';
import { drawnAt, mainLineOf } from '../../../core/chess/study/visits';
import type { Game } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';

/** Nothing if every move has been judged. */
export function coverageNote(
  analysis: ChessAnalysis,
  game: Game<ChessStep>,
  judged: number,
): string | undefined {
  const { start } = game;
  const end = drawnAt(start) ?? start.lastIndex;
  const sentences = [
    judged < start.lastIndex && t('The review covers {0} of {1} half-moves.', judged, start.lastIndex),
    judged < mainLineOf(start).length - 1 && t('Review again for the rest.'),
    end < start.lastIndex && t('The game was drawn by rule with {0}.', start.seek(end).label()),
    errorAfter(analysis, start.seek(start.lastIndex), game.span.end) &&
      t('The review stops at an error in the text.'),
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
