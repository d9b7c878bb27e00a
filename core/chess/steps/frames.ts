// The diagrams that a PNG or a GIF is painted from.
import type { Refusal } from '../../language/contract';
import { t } from '../../text/l10n';
import { EXPORT_SIZE, diagram } from './diagram';
import type { ChessStep } from './step';

/** In pixels. Smaller than a diagram, since a chat limits a file's size. */
const ANIMATION_SIZE = 480;
/** More than the longest game ever played. */
const MOST_PLIES = 1000;

/** For a GIF, every position from the game's start to that step. */
export function framesOf(
  last: ChessStep,
  format: 'png' | 'gif',
  flipped: boolean,
): { readonly frames: string[] } | Refusal {
  const options = {
    size: format === 'gif' ? ANIMATION_SIZE : EXPORT_SIZE,
    title: '',
    flipped,
    hasNoFont: true,
  };
  if (format === 'png') return { frames: [diagram(last.scene(), options)] };
  if (last.index > MOST_PLIES) return { refusal: t('An animation has at most {0} half-moves', MOST_PLIES) };
  const steps = Array.from({ length: last.index + 1 }, (_, index) => last.seek(index));
  return { frames: steps.map((step) => diagram(step.scene(), options)) };
}
