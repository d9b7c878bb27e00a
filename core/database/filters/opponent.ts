// The filter on the rating of the named player's opponent.
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import { NO_FIT, rangeIn } from '../askedName';
import type { Clause, Filter, NameFilter } from './types';

export function readOpponentRating({ text }: Filter, player: NameFilter | undefined): Clause | string {
  const range = /^\d{0,4}\.\.\d{0,4}$/.test(text.trim()) ? rangeIn(text.trim()) : undefined;
  if (!range) return t('{0} is no range of ratings: write 1800..2200, 2600.. or ..1500', quoted(text));
  if (range.least > range.most) return t('the range {0} ends before it starts', quoted(text));
  if (!player) return t('say whose opponents are meant, with player, white or black');
  // A player with no rating has 0.
  const isInRange = (rating: number): boolean => rating > 0 && rating >= range.least && rating <= range.most;
  return {
    condition(table) {
      const { white, black, whiteRating, blackRating } = table.columns;
      if (player.name === 'white') return (game) => isInRange(blackRating[game]);
      if (player.name === 'black') return (game) => isInRange(whiteRating[game]);
      const fits: (number | undefined)[] = [];
      const fitOf = (tag: number): number => (fits[tag] ??= player.asked.fitOfPlayer(table.textOf(tag)));
      // Where the name fits both players, it means the one whom it fits better.
      const isPlayer = (tag: number, other: number): boolean =>
        fitOf(tag) !== NO_FIT && fitOf(tag) >= fitOf(other);
      return (game) =>
        (isInRange(blackRating[game]) && isPlayer(white[game], black[game])) ||
        (isInRange(whiteRating[game]) && isPlayer(black[game], white[game]));
    },
  };
}
