import { shortTag } from '../pgn/header';
import type { TagPair } from '../tree/visitor';
import { PUZZLE_RATING_TAG, THEMES_TAG } from './tags';

/** "1447 · endgame, fork, short". The themes keep lichess's spelling, by which they are searched. */
export function puzzleFacts(game: { readonly tags: readonly TagPair[] }): string | undefined {
  const themes = shortTag(game, THEMES_TAG)
    ?.split(/[\s,]+/)
    .join(', ');
  return [shortTag(game, PUZZLE_RATING_TAG), themes].filter(Boolean).join(' · ') || undefined;
}
