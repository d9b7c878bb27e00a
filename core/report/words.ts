// Figures as a report writes them.
import type { Speed } from '../database/speed';
import { t } from '../text/l10n';

export function gamesText(games: number): string {
  return games === 1 ? t('1 game') : t('{0} games', games);
}

/** Empty if there is nothing to take a share of. Only all is 100%, and only none is 0%. */
export function percent(part: number, whole: number = 1): string {
  if (whole === 0) return '';
  const share = Math.round((100 * part) / whole);
  return t('{0}%', part > 0 && share === 0 ? '<1' : Math.min(share, part < whole - 1e-9 ? 99 : 100));
}

export function speedName(speed: Speed | undefined): string {
  const names = {
    bullet: t('Bullet'),
    blitz: t('Blitz'),
    rapid: t('Rapid'),
    classical: t('Classical'),
    correspondence: t('Correspondence'),
  };
  return speed ? names[speed] : t('Speed not known');
}

/** The last few moves of a line, each with both its halves. */
export function endOf(line: string, moves: number): string {
  const all = line.split(/ (?=\d+\. )/);
  return all.length > moves + 1 ? `… ${all.slice(-moves).join(' ')}` : line;
}
