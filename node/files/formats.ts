// The formats other than PGN. Each is read as the PGN that it converts to, so nothing else need know of them.
import { isArchive } from './archiveNames';
import { whySisterIsUnread } from './baseSisters';
import type { FormatReader } from './formatReader';

export interface Format {
  readonly fileName: RegExp;
  /** It holds positions, often millions, and no games that were played. */
  readonly isPositionList?: boolean;
  /** A ChessBase base or archive. Its games can also be had in batches, with no text made of them. */
  readonly isBase?: boolean;
  load(): Promise<FormatReader>;
}

const FORMATS: readonly Format[] = [
  {
    fileName: /\.(epd|fen)(\.gz|\.zst)?$/i,
    isPositionList: true,
    load: () => import('../positions/epdFile'),
  },
  {
    fileName: /\.[ct]sv(\.gz|\.zst)?$/i,
    isPositionList: true,
    load: () => import('../positions/puzzleFile'),
  },
  { fileName: /\.cb[hv]$/i, isBase: true, load: () => import('../chessbase/reader') },
];

const UNREAD_FORMATS: readonly (readonly [RegExp, string])[] = [
  [
    /\.2cbh$/i,
    'it is in the format of ChessBase 17 and later (.2cbh), which is not read: in ChessBase, copy its games to a new .cbh or .pgn database',
  ],
  [
    /\.cbz$/i,
    'it is a ChessBase archive with a password (.cbz), which is not read: open it in ChessBase, and copy its games to a new .cbh or .pgn database',
  ],
  [
    /\.si[345]$/i,
    'it is a Scid database, which is not read: open it in Scid, and export all its games to a PGN file',
  ],
];

export function formatOf(path: string): Format | undefined {
  return FORMATS.find(({ fileName }) => fileName.test(path));
}

/** For a chess format that is not read, or one part of a base: what it is, and how to get at the games. */
export function whyFormatIsUnread(path: string): string | undefined {
  return UNREAD_FORMATS.find(([fileName]) => fileName.test(path))?.[1] ?? whySisterIsUnread(path);
}

export function isBase(path: string): boolean {
  return formatOf(path)?.isBase === true;
}

export function isOtherFormat(path: string): boolean {
  return formatOf(path) !== undefined || UNREAD_FORMATS.some(([fileName]) => fileName.test(path));
}

/** Its bytes are not the PGN that is read from it, so it can be neither edited nor rewritten. */
export function isReadOnly(path: string): boolean {
  return isArchive(path) || isOtherFormat(path);
}
