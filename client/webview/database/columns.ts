// The Games view's columns.
import { t } from '@vscode/l10n';
import type { SortKey } from '../../../core/database/sortValues';
import type { ListedGame } from '../../../server/src/protocol/database';

export interface GamesTableColumn {
  /** By `file`, games are in the order of the files. */
  readonly key: SortKey | 'file';
  readonly label: string;
  /** Where the label alone would not do. */
  readonly name?: string;
  /** The first click sorts it from the top down. */
  readonly startsHigh?: boolean;
  textOf(row: ListedGame): string;
}

function fileColumn(): GamesTableColumn {
  return { key: 'file', label: t('File'), textOf: ({ fileName }) => fileName };
}

export function gameColumns(): GamesTableColumn[] {
  const rating = (key: 'whiteRating' | 'blackRating', name: string): GamesTableColumn => ({
    key,
    label: t('Elo'),
    name,
    startsHigh: true,
    textOf: (row) => String(row[key] || ''),
  });
  return [
    { key: 'white', label: t('White'), textOf: ({ white }) => white || '?' },
    rating('whiteRating', t("White's rating")),
    { key: 'black', label: t('Black'), textOf: ({ black }) => black || '?' },
    rating('blackRating', t("Black's rating")),
    { key: 'result', label: t('Result'), textOf: ({ result }) => result.replaceAll('1/2', '½') },
    { key: 'day', label: t('Date'), startsHigh: true, textOf: ({ date }) => date },
    { key: 'event', label: t('Event'), textOf: ({ event }) => event },
    { key: 'eco', label: t('Opening'), textOf: ({ opening }) => opening },
    fileColumn(),
  ];
}

export function positionColumns(): GamesTableColumn[] {
  return [
    { key: 'event', label: t('Position'), textOf: ({ event }) => event },
    { key: 'puzzleRating', label: t('Rating'), textOf: ({ position }) => position?.rating ?? '' },
    { key: 'themes', label: t('Themes'), textOf: ({ position }) => position?.themes ?? '' },
    fileColumn(),
  ];
}
