import type { PgnStep } from '../../../core/chess/pgn/step';
import type { Colour } from '../../../core/chess/rules/piece';
import { BOTH_SIDES } from '../../../core/chess/study/review';
import { AskedName } from '../../../core/database/askedName';
import { sidesOf } from '../../../core/repertoire/ownGames';
import { t } from '../../../core/text/l10n';
import { quoted } from '../../../core/text/printable';

/** Both if no player is named, and the reason if the player has neither. */
export function ownSides({ game }: PgnStep, player: string): readonly Colour[] | string {
  const sides = player.trim() === '' ? BOTH_SIDES : sidesOf(game.tags, new AskedName(player));
  return sides.length > 0 ? sides : t('{0} is not one of its players', quoted(player));
}
