// Where the base has a game twice and each side deleted another copy, both meant to keep the game.
import type { Entry } from './entries';
import { groupBy, type Match, type Side, type Three } from './lists';
import { profileOf } from './profile';

type Item = Match<Entry>;

/** Nothing for what has no moves, since an empty game is no copy of another. */
function keyOf({ base }: Item): string | undefined {
  if (!base?.isGame) return undefined;
  const { name, id, mainMoves } = profileOf(base.text);
  return mainMoves.length > 0 ? JSON.stringify([name, id, mainMoves.at(-1)]) : undefined;
}

/** Makes one match of the two copies that were kept. */
export function withKeptCopiesJoined(lists: Three<readonly Item[]>): Three<readonly Item[]> {
  const keptOnlyBy = (side: Side): Item[] =>
    lists[side].filter(({ ours, base, theirs }) => base && !(ours && theirs));
  const [ours, theirs] = [keptOnlyBy('ours'), keptOnlyBy('theirs')];
  if (ours.length === 0 || theirs.length === 0) return lists;
  const ourCopies = groupBy(ours, keyOf);
  const joined = new Map<Item, Item>();
  for (const theirCopy of theirs) {
    const key = keyOf(theirCopy);
    const ourCopy = key === undefined ? undefined : ourCopies.get(key)?.pop();
    if (!ourCopy) continue;
    ourCopy.theirs = theirCopy.theirs;
    // With no base, the notes of both copies stay.
    if (ourCopy.base?.text !== theirCopy.base?.text) ourCopy.base = undefined;
    joined.set(theirCopy, ourCopy);
  }
  return {
    ours: lists.ours,
    base: lists.base.filter((item) => item.base && !joined.has(item)),
    theirs: lists.theirs.map((item) => joined.get(item) ?? item),
  };
}
