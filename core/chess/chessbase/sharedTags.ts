// One object for each different tag of the latest games, so that what follows from a tag is worked out once.
import { tagProblems } from '../pgn/tags/problems';
import type { TagPair } from '../tree/visitor';

const MOST_OF_A_NAME = 20_000;

export interface SharedTag extends TagPair {
  /** For a visitor. It is below 0, where the fast reader of PGN has none. */
  readonly number?: number;
  isSound?: boolean;
}

let tagsMade = 0;

/** Gives the tag of that name for a value, or for a number that `write` turns into one. */
export function tagMaker<Key extends string | number>(
  name: string,
  write: (key: Key) => string = String,
): (key: Key) => SharedTag {
  const known = new Map<Key, SharedTag>();
  return (key) => {
    let tag = known.get(key);
    if (tag) return tag;
    if (known.size === MOST_OF_A_NAME) known.clear();
    known.set(key, (tag = { name, value: write(key), number: -++tagsMade, isSound: undefined }));
    return tag;
  };
}

/** It has no problem, unless with another tag. */
export function isSound(tag: SharedTag): boolean {
  const { name, value } = tag;
  // Of the tags that are not shared, a base can get only this one wrong.
  if (tag.number === undefined && name !== 'EventDate') return true;
  return (tag.isSound ??=
    tagProblems('', [{ kind: 'tag', start: 0, end: 0, name, value, isStandard: true }]).length === 0);
}
