// The formats other than PGN. Each is read as the PGN that it converts to, so nothing else need know of them.
import { isArchive } from './archiveNames';
import type { Omissions } from './omissions';

export interface FormatInput {
  readonly path: string;
  /** The encoding that the user gave. */
  readonly encoding?: string;
  readonly omissions: Omissions;
  /** The file itself, unpacked and decoded. It reports its own progress. */
  text(): AsyncGenerator<string>;
  /** To be called with how much of the file is done, in its own bytes. */
  onProgress(bytes: number): void;
}

export interface FormatReader {
  /** Whole games as PGN, the same for the same file. It throws if the rest of the file cannot be read. */
  readGames(input: FormatInput): AsyncGenerator<string>;
  /** For an extension that other files have too. A folder's search passes over those. */
  holdsGames?(input: FormatInput): Promise<boolean>;
}

export interface Format {
  readonly fileName: RegExp;
  /** It holds positions, often millions, and no games that were played. */
  readonly isPositionList?: boolean;
  load(): Promise<FormatReader>;
}

const FORMATS: readonly Format[] = [
  {
    fileName: /\.(epd|fen)(\.gz|\.zst)?$/i,
    isPositionList: true,
    load: () => import('../positions/epdFile'),
  },
  { fileName: /\.csv(\.gz|\.zst)?$/i, isPositionList: true, load: () => import('../positions/puzzleFile') },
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

/** For a chess format that is not read: its name, and how to get the games out. */
export function whyFormatIsUnread(path: string): string | undefined {
  return UNREAD_FORMATS.find(([fileName]) => fileName.test(path))?.[1];
}

export function isOtherFormat(path: string): boolean {
  return formatOf(path) !== undefined || whyFormatIsUnread(path) !== undefined;
}

/** Its bytes are not the PGN that is read from it, so it can be neither edited nor rewritten. */
export function isReadOnly(path: string): boolean {
  return isArchive(path) || isOtherFormat(path);
}
