// In a Chess Forge workbook, a game belongs to the chapter above it. So chapters are ordered first, and then their games.
import type { Entry } from './entries';
import { groupBy, mapThree, mergeOrder, sideThatHolds, type Match, type Three } from './lists';

type Item = Match<Entry>;

export interface Ordered {
  readonly items: readonly Item[];
  /** The games that one side added to a chapter which the other deleted, and those chapters. */
  readonly disputed: ReadonlySet<Item>;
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

export function mergeSections(lists: Three<readonly Item[]>): Ordered {
  const chapterLists = mapThree(lists, (items) => items.filter(opensChapter));
  const chapters = new Set([...chapterLists.base, ...chapterLists.ours, ...chapterLists.theirs]);
  if (chapters.size === 0) return { items: mergeOrder(lists), disputed: new Set() };
  const places = mapThree(lists, (items) => chaptersOfGames(items, chapters));
  const mergedPlace = (game: Item): Item | undefined => {
    const each = mapThree(places, (place) => place.get(game));
    return each.ours && each.theirs ? each[sideThatHolds(each) ?? 'ours'] : (each.ours ?? each.theirs);
  };
  const games = mapThree(places, (place) =>
    groupBy(
      [...place.keys()].filter((game) => place.get(game) === mergedPlace(game)),
      mergedPlace,
    ),
  );
  const gamesOf = (chapter: Item): Item[] => mergeOrder(mapThree(games, (each) => each.get(chapter) ?? []));
  const sections = mergeOrder(chapterLists).map((chapter) => [chapter, ...gamesOf(chapter)]);
  const disputed = sections.flatMap(([chapter, ...own]) => {
    const isDeleted = chapter.base && !(chapter.ours && chapter.theirs);
    const added = own.filter((game) => !game.base && !(game.ours && game.theirs));
    return isDeleted && added.length > 0 ? [chapter, ...added] : [];
  });
  return { items: [...gamesOf(TOP), ...sections.flat()], disputed: new Set(disputed) };
}
