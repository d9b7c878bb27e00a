// In a Chess Forge workbook, a game belongs to the chapter above it. So chapters are ordered first, and then their games.
import type { Entry } from './entries';
import { groupBy, mapThree, mergeOrder, sideThatHolds, type Match, type Side, type Three } from './lists';

type Item = Match<Entry>;

/** Entries that follow each other. */
export interface Run {
  readonly items: readonly Item[];
  /** Set if they are one conflict: this side has them here, and the other does not. */
  readonly keptBy?: Side;
}

/** Stands for the chapter of what comes before the first. */
const TOP: Item = {};

export function opensSection(text: string): boolean {
  return text.includes('[ChapterTitle ');
}

function opensChapter({ ours, theirs, base }: Item): boolean {
  return opensSection((ours ?? theirs ?? base)?.text ?? '');
}

function chaptersOfGames(items: readonly Item[], chapters: ReadonlySet<Item>): Map<Item, Item> {
  const found = new Map<Item, Item>();
  let chapter = TOP;
  for (const item of items) {
    if (chapters.has(item)) chapter = item;
    else found.set(item, chapter);
  }
  return found;
}

/** The side that kept what the other deleted. */
function keeperOf({ ours, base, theirs }: Item = {}): Side | undefined {
  if (!base || (ours && theirs)) return undefined;
  return ours ? 'ours' : 'theirs';
}

export function mergeSections(
  lists: Three<readonly Item[]>,
  isSame: (old: Entry, now: Entry) => boolean,
): Run[] {
  const chapterLists = mapThree(lists, (items) => items.filter(opensChapter));
  const chapters = new Set([...chapterLists.base, ...chapterLists.ours, ...chapterLists.theirs]);
  if (chapters.size === 0) return mergeOrder(lists).map((item) => ({ items: [item] }));
  const places = mapThree(lists, (items) => chaptersOfGames(items, chapters));
  const mergedPlace = (game: Item): Item | undefined => {
    const each = mapThree(places, (place) => place.get(game));
    return each.ours && each.theirs ? each[sideThatHolds(each) ?? 'ours'] : (each.ours ?? each.theirs);
  };
  // One side moved it into a chapter that the other deleted, so it stands in a conflict at both its places.
  const isTorn = (game: Item): boolean => !!game.ours && !!game.theirs && !!keeperOf(mergedPlace(game));
  const hasMoved = (game: Item): boolean => places.base.get(game) !== mergedPlace(game);
  const isChanged = (item: Item): boolean => {
    const kept = item.ours ?? item.theirs;
    return hasMoved(item) || !item.base || !kept || !isSame(item.base, kept);
  };
  const games = mapThree(places, (place) =>
    groupBy(
      [...place.keys()].filter((game) => place.get(game) === mergedPlace(game) || isTorn(game)),
      (game) => place.get(game),
    ),
  );
  return [TOP, ...mergeOrder(chapterLists)].flatMap((chapter): Run[] => {
    const own = mergeOrder(mapThree(games, (each) => each.get(chapter) ?? []));
    const items = chapter === TOP ? own : [chapter, ...own];
    const keptBy = keeperOf(chapter);
    if (keptBy && items.some(isChanged)) return [{ items, keptBy }];
    return items.map((item) => {
      if (isTorn(item))
        return { items: [item], keptBy: places.ours.get(item) === chapter ? 'ours' : 'theirs' };
      return { items: [item], keptBy: hasMoved(item) ? keeperOf(item) : undefined };
    });
  });
}
