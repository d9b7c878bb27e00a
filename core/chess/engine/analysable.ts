// Which positions an engine may be given.
import { t } from '../../text/l10n';
import { BLACK, EMPTY, PAWN, WHITE, colourOf, roleOf } from '../rules/piece';
import type { ChessStep } from '../steps/step';

const MOST_PIECES = 16;
const MOST_PAWNS = 8;

/** Engines may crash on a position that no game reaches. */
export function whyNotAnalysable(step: ChessStep): string | undefined {
  if (step.isDiagram) return t('This is a diagram that no game reaches, so an engine cannot judge it.');
  if (!step.isOrthodox) {
    return step.rules === 'basic'
      ? t('Only the basic rules reach this position, so an engine cannot judge it.')
      : t('This game has no chess position to judge.');
  }
  const pieces = [...step.position().board].filter((piece) => piece !== EMPTY);
  const isCrowded = [WHITE, BLACK].some((colour) => {
    const own = pieces.filter((piece) => colourOf(piece) === colour);
    return own.length > MOST_PIECES || own.filter((piece) => roleOf(piece) === PAWN).length > MOST_PAWNS;
  });
  return isCrowded
    ? t('A side has more pieces than a game allows, so an engine cannot judge it.')
    : undefined;
}
