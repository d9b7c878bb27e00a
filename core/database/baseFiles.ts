// The names of the files that ChessBase and Scid keep a base in. Scoresheet writes none of them.
import { t } from '../text/l10n';

export interface BaseKind {
  readonly program: string;
  /** The extension of the file by which the base is named. */
  readonly main: string;
  /** That of the file with its moves. */
  readonly moves: string;
  readonly sisters: RegExp;
}

const KINDS: readonly BaseKind[] = [
  // Games, names, media, search boosters and keys.
  {
    program: 'ChessBase',
    main: 'cbh',
    moves: 'cbg',
    sisters: /\.(cb[abcegjlmpst]|cbgi|cbtt|ci[bt]2?|c[kp][no1-3])$/i,
  },
  { program: 'ChessBase', main: '2cbh', moves: '2cbg', sisters: /\.2(cb[ag]|l[cgi]d)$/i },
  ...[3, 4, 5].map((version) => ({
    program: 'Scid',
    main: `si${version}`,
    moves: `sg${version}`,
    sisters: new RegExp(`\\.s[gn]${version}$`, 'i'),
  })),
];

/** ChessBase keeps these beside a base, but their names alone do not tell of one. */
const COMMON_NAME = /\.(ini|ico|flags)$/i;
const MAIN_OR_ARCHIVE = /\.(2?cbh|cb[fivz]|cbone|si[345])$/i;

export function kindOfSister(path: string): BaseKind | undefined {
  return KINDS.find(({ sisters }) => sisters.test(path));
}

/** The extensions that the main file may have, if this file belongs to a base. */
export function mainExtensionsFor(path: string): string[] {
  return COMMON_NAME.test(path) ? ['cbh', '2cbh'] : [kindOfSister(path)?.main ?? []].flat();
}

export function whyNameIsKept(path: string): string | undefined {
  return MAIN_OR_ARCHIVE.test(path) || mainExtensionsFor(path).length > 0
    ? t('ChessBase or Scid keeps a base in files with that extension, so choose another name')
    : undefined;
}
