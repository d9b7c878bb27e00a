import { shortTag } from '../pgn/header';
import type { TagPair } from '../tree/visitor';
import { PUZZLE_RATING_TAG, THEMES_TAG, itemsOf } from './tags';

interface Tagged {
  readonly tags: readonly TagPair[];
}

/** What is not known is empty. The themes keep lichess's spelling, by which they are searched. */
export interface RatingAndThemes {
  readonly rating: string;
  readonly themes: string;
}

export function ratingAndThemesOf(game: Tagged): RatingAndThemes {
  return {
    rating: shortTag(game, PUZZLE_RATING_TAG) ?? '',
    themes: itemsOf(shortTag(game, THEMES_TAG) ?? '').join(', '),
  };
}

/** "1447 · endgame, fork, short". */
export function puzzleFacts(game: Tagged): string | undefined {
  const { rating, themes } = ratingAndThemesOf(game);
  return [rating, themes].filter(Boolean).join(' · ') || undefined;
}
