// Compares and merges versions of a PGN text.
import { pgnLanguage } from '../core/chess/pgn/language';
import type { GameChanges } from '../core/versions/changes';
import { diffFile } from '../core/versions/diffFile';
import { mergeFile } from '../core/versions/mergeFile';
import { finished } from '../core/work/work';
import { checkOptions } from './options';

export interface MergeOptions {
  /** What follows the first and the last marker of a conflict. */
  readonly oursLabel?: string;
  readonly theirsLabel?: string;
  /** How many characters a marker has. The default is 7. */
  readonly markerSize?: number;
}

export interface MergeResult {
  readonly text: string;
  /** How many stretches of the text stand between git's markers. */
  readonly conflicts: number;
}

function checkTexts(...texts: unknown[]): void {
  if (texts.some((text) => typeof text !== 'string'))
    throw new TypeError('Each version must be a string of PGN');
}

/** The games that changed, as `scoresheet diff --json` prints them. */
export function diffGames(before: string, after: string): GameChanges[] {
  checkTexts(before, after);
  return finished(diffFile(before, after, pgnLanguage));
}

/** Our text with what changed from the base to theirs, as `scoresheet merge-file` writes it. */
export function mergeGames(
  ours: string,
  base: string,
  theirs: string,
  options: MergeOptions = {},
): MergeResult {
  checkTexts(ours, base, theirs);
  checkOptions('mergeGames', options, ['oursLabel', 'theirsLabel', 'markerSize']);
  const { markerSize = 7 } = options;
  if (!Number.isInteger(markerSize) || markerSize < 1)
    throw new RangeError('markerSize must be a whole number from 1');
  return mergeFile({ ours, base, theirs }, pgnLanguage, options);
}
