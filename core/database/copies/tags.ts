// What the tags of two copies of a game say about each other.
import { gameTexts } from '../../chess/pgn/syntax/games';
import { findTag, writeTag } from '../../chess/pgn/syntax/tags';
import type { Tag } from '../../chess/pgn/syntax/token';
import { isUnknown } from '../../chess/pgn/tags/unknown';
import type { TagPair } from '../../chess/tree/visitor';
import { insertion, replacement, type Edit } from '../../text/edits';
import { lineBreakOf } from '../../text/lines';
import { mayBeOnePlayer } from '../rename/spellings';

/** Tags that describe one copy's moves, and so must not be carried over to the other. */
const OF_THE_MOVES = /^(plycount|result|currentposition)$/i;

function tagsOf(game: string): readonly Tag[] {
  const [first] = gameTexts(game);
  return first?.tags ?? [];
}

/** A stricter check of the players than the duplicate search, which may compare given names by initial only. */
export function haveSamePlayers(oneGame: string, otherGame: string): boolean {
  const both = [oneGame, otherGame].map(tagsOf);
  return ['White', 'Black'].every((side) => {
    const [one, other] = both.map((tags) => findTag(tags, side)?.value ?? '');
    return one === other || isUnknown(one) || isUnknown(other) || mayBeOnePlayer(one, other);
  });
}

/** `AltEvent`, or else `AltEvent2` and so on. Nothing if one of those has the value already. */
function spareName({ name, value }: TagPair, taken: readonly TagPair[]): string | undefined {
  for (let number = 1; ; number++) {
    const spare = `Alt${name}${number === 1 ? '' : number}`;
    const holder = findTag(taken, spare);
    if (!holder) return spare;
    if (holder.value === value) return undefined;
  }
}

/**
 * Writes into the kept game what only the deleted one knows, such as the ratings. Where the two disagree, the deleted
 * one's value goes under a name of its own.
 */
export function takeOverTags(kept: string, deleted: string): Edit[] {
  const [own, offered] = [kept, deleted].map(tagsOf);
  const taken: TagPair[] = [...own, ...offered];
  const edits: Edit[] = [];
  let added = '';
  for (const tag of offered) {
    if (isUnknown(tag.value) || OF_THE_MOVES.test(tag.name)) continue;
    const old = findTag(own, tag.name);
    const counts = findTag(offered, tag.name) === tag;
    if (counts && !old) {
      added += lineBreakOf(kept) + writeTag(tag.name, tag.value);
    } else if (counts && old && isUnknown(old.value)) {
      edits.push(replacement(old, writeTag(tag.name, tag.value)));
    } else if (old?.value !== tag.value) {
      const name = spareName(tag, taken);
      if (!name) continue;
      taken.push({ name, value: tag.value });
      added += lineBreakOf(kept) + writeTag(name, tag.value);
    }
  }
  return added === '' ? edits : [...edits, insertion(own.at(-1)?.end ?? 0, added)];
}
