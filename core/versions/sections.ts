// In a Chess Forge workbook, a game belongs to the chapter above it. So chapters are ordered first, and then their games.
import type { Entry } from './entries';
import { groupBy, mapThree, mergeOrder, sideThatHolds, type Match, type Side, type Three } from './lists';

type Item = Match<Entry>;
type IsSame = (old: Entry, now: Entry) => boolean;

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
function keeperOf({ ours, base, theirs }: Item): Side | undefined {
  if (!base || (ours && theirs)) return undefined;
  return ours ? 'ours' : 'theirs';
}

/** A game that each side added to another chapter is two games. */
function withTwinsParted(lists: Three<readonly Item[]>, chapters: ReadonlySet<Item>): Three<readonly Item[]> {
  const places = mapThree(lists, (items) => chaptersOfGames(items, chapters));
  const parted = (side: Side): Item[] =>
    lists[side].map((item) =>
      !item.base && places.ours.get(item) !== places.theirs.get(item) ? { [side]: item[side] } : item,
    );
  return { ours: parted('ours'), base: lists.base, theirs: parted('theirs') };
}

class Workbook {
  /** For each version, the chapter of each game. */
  private readonly places: Three<Map<Item, Item>>;
  private readonly games: Three<Map<Item | undefined, Item[]>>;
  /** Those that one side deleted and the other changed. */
  private readonly disputed = new Set<Item>();

  constructor(
    lists: Three<readonly Item[]>,
    chapters: ReadonlySet<Item>,
    private readonly isSame: IsSame,
  ) {
    this.places = mapThree(lists, (items) => chaptersOfGames(items, chapters));
    this.games = mapThree(this.places, (place) => groupBy(place.keys(), (game) => place.get(game)));
    // A game that is torn by one dispute can start another at its other place.
    for (let known = -1; known < this.disputed.size;) {
      known = this.disputed.size;
      for (const chapter of chapters)
        if (!this.disputed.has(chapter) && this.isDisputed(chapter)) this.disputed.add(chapter);
    }
  }

  runsOf(chapter: Item): Run[] {
    const belongs = (game: Item): boolean => this.isTorn(game) || this.mergedPlace(game) === chapter;
    const own = mergeOrder(mapThree(this.games, (each) => each.get(chapter)?.filter(belongs) ?? []));
    const items = chapter === TOP ? own : [chapter, ...own];
    if (this.disputed.has(chapter)) return [{ items, keptBy: keeperOf(chapter) }];
    const runs: { items: Item[]; keptBy?: Side }[] = [];
    for (const item of items) {
      const keptBy = this.onlySideWith(item, chapter);
      const last = runs.at(-1);
      if (keptBy && last?.keptBy === keptBy) last.items.push(item);
      else runs.push({ items: [item], keptBy });
    }
    return runs;
  }

  private hasMoved(game: Item, side: Side): boolean {
    return this.places[side].get(game) !== this.places.base.get(game);
  }

  private isDisputed(chapter: Item): boolean {
    const side = keeperOf(chapter);
    if (!side || !chapter[side]) return false;
    return [chapter, ...(this.games[side].get(chapter) ?? [])].some((item) => {
      const { base, [side]: kept } = item;
      if (this.hasMoved(item, side) || this.isTorn(item)) return true;
      return keeperOf(item) && base && kept && !this.isSame(base, kept);
    });
  }

  private placesOf(game: Item): Three<Item | undefined> {
    return mapThree(this.places, (place) => place.get(game));
  }

  private mergedPlace(game: Item): Item | undefined {
    const each = this.placesOf(game);
    return each.ours && each.theirs ? each[sideThatHolds(each) ?? 'ours'] : (each.ours ?? each.theirs);
  }

  /** Its chapter depends on which side is taken, so it stands in a conflict at both its places. */
  private isTorn(game: Item): boolean {
    const each = this.placesOf(game);
    if (!each.ours || !each.theirs) return false;
    return !sideThatHolds(each) || this.disputed.has(each.ours) || this.disputed.has(each.theirs);
  }

  /** Set where it is a conflict whether the game is in this chapter. */
  private onlySideWith(game: Item, chapter: Item): Side | undefined {
    if (this.isTorn(game)) return this.places.ours.get(game) === chapter ? 'ours' : 'theirs';
    const side = keeperOf(game);
    return side && this.hasMoved(game, side) ? side : undefined;
  }
}

export function mergeSections(lists: Three<readonly Item[]>, isSame: IsSame): Run[] {
  const chapterLists = mapThree(lists, (items) => items.filter(opensChapter));
  const chapters = new Set([...chapterLists.base, ...chapterLists.ours, ...chapterLists.theirs]);
  if (chapters.size === 0) return mergeOrder(lists).map((item) => ({ items: [item] }));
  const workbook = new Workbook(withTwinsParted(lists, chapters), chapters, isSame);
  return [TOP, ...mergeOrder(chapterLists)].flatMap((chapter) => workbook.runsOf(chapter));
}
