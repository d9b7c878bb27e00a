// What a game's tags say of it, short enough to show.
import { shortened } from '../../text/printable';
import { BLACK, WHITE, type Colour } from '../rules/piece';
import type { TagPair } from '../tree/visitor';
import type { PgnGame } from './game';
import { taggedResult, writtenResult } from './problems/result';
import { findTag } from './syntax/tags';
import { REPERTOIRE_TAG, sideOfRepertoire } from './tags/repertoireTag';
import { isBlank } from './tags/unknown';

const LONGEST_NAME = 120;

interface Tagged {
  readonly tags: readonly TagPair[];
}

/** A tag's value, unless it only says that it is unknown. */
function knownTag({ tags }: Tagged, name: string): string | undefined {
  const value = findTag(tags, name)?.value.trim();
  return value && !isBlank(value) ? value : undefined;
}

export function shortTag(game: Tagged, name: string): string | undefined {
  const value = knownTag(game, name);
  return value && shortened(value, LONGEST_NAME);
}

export function resultOf(game: PgnGame): string | undefined {
  return [writtenResult(game), taggedResult(game)].find((result) => result && result !== '*');
}

/** Studies and workbooks keep a chapter's name in a tag of their own. */
export function chapterName(game: Tagged): string | undefined {
  return shortTag(game, 'ChapterName') ?? shortTag(game, 'ChapterTitle');
}

/** The side from which a lichess study shows the board. */
export function orientationOf(game: Tagged): Colour | undefined {
  const side = shortTag(game, 'Orientation')?.toLowerCase();
  return side === 'white' ? WHITE : side === 'black' ? BLACK : undefined;
}

export function repertoireSide(game: Tagged): Colour | undefined {
  return sideOfRepertoire(shortTag(game, REPERTOIRE_TAG) ?? '');
}

/** The side from which the tags ask to see the board. */
export function taggedSide(game: Tagged): Colour | undefined {
  return repertoireSide(game) ?? orientationOf(game);
}

/** The players, or else the event. */
export function title(game: Tagged): string | undefined {
  const [white, black] = ['White', 'Black'].map((name) => shortTag(game, name));
  return (white ?? black) ? `${white ?? '?'} – ${black ?? '?'}` : shortTag(game, 'Event');
}
