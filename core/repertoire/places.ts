// An index from a position's key to all the places in the chapters that reach it.
import { NO_MOVE } from '../chess/rules/move';
import { NO_NODE, type Chapter } from './chapter';

export interface ChapterPlace {
  readonly chapter: Chapter;
  readonly node: number;
}

const NONE = 0;

const KEY_LOW = 0;
const KEY_HIGH = 1;
const CHAPTER = 2;
const NEXT = 3;
// These three columns summarise a place together with all the places after it in its chain.
const FIRST_MOVE = 4;
const FLAGS = 5;
const LAST_BUT_ONE = 6;
const ROW_LENGTH = 7;

const HAS_END = 1;
const IS_CONTESTED = 2;

const HIGH_UNIT = 2 ** 32;

function sharedAtEnd(a: readonly Chapter[], b: readonly Chapter[]): number {
  let count = 0;
  while (count < a.length && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}

/**
 * A hash table in typed arrays, with a chain of places for each position. It is filled from the last place to the
 * first, numbering them from 1. So each chain is in chapter order, and a table can extend a `base` table of its last
 * chapters.
 */
export class PlaceTable {
  /** The number of the first place that is not the base's. */
  private readonly lowest: number;
  private readonly rows: Int32Array;
  private readonly slots: Int32Array;
  /** The place of each chapter's root. */
  private readonly roots: number[] = [];
  private readonly contestedKeys: number[];

  /** `base` is the table of the last of the chapters. */
  constructor(
    private readonly chapters: readonly Chapter[],
    private readonly base?: PlaceTable,
  ) {
    const own = chapters.slice(0, chapters.length - (base?.chapters.length ?? 0));
    const count = own.reduce((sum, { size }) => sum + size, 0);
    this.lowest = base?.size ?? 1;
    this.rows = new Int32Array(ROW_LENGTH * count);
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * count + 1)));
    this.contestedKeys = base ? [...base.contestedKeys] : [];
    for (let at = own.length - 1, root = this.lowest - 1; at >= 0; at--)
      this.fill(at, (this.roots[at] = root += own[at].size));
  }

  /** The table for a changed list of chapters. The chapters that both lists end with are indexed once and reused. */
  changedTo(chapters: readonly Chapter[]): PlaceTable {
    const shared = sharedAtEnd(chapters, this.chapters);
    if (shared === 0) return new PlaceTable(chapters);
    const base = this.base ?? this;
    const isSameBase = base.chapters.length === shared;
    return new PlaceTable(chapters, isSameBase ? base : new PlaceTable(chapters.slice(-shared)));
  }

  holds(key: number): boolean {
    return this.firstOf(key) !== NONE;
  }

  /** Whether some chapter has a move in the position. */
  goesOnFrom(key: number): boolean {
    const first = this.firstOf(key);
    return first !== NONE && this.cell(first, FIRST_MOVE) !== NO_MOVE;
  }

  /** A number below `size` that no other position has. 0 for all those that are not in the chapters. */
  numberOf(key: number): number {
    return this.firstOf(key);
  }

  get size(): number {
    return this.lowest + this.rows.length / ROW_LENGTH;
  }

  placesOf(key: number): ChapterPlace[] {
    const places: ChapterPlace[] = [];
    for (let place = this.firstOf(key); place !== NONE; place = this.cell(place, NEXT))
      places.push(this.placeAt(place));
    return places;
  }

  /** The first that passes a test, if one is given. */
  firstPlaceOf(key: number, passes: (place: ChapterPlace) => boolean = () => true): ChapterPlace | undefined {
    for (let place = this.firstOf(key); place !== NONE; place = this.cell(place, NEXT)) {
      const found = this.placeAt(place);
      if (passes(found)) return found;
    }
    return undefined;
  }

  /**
   * The keys of positions where the player's first moves differ, or where one line ends and another continues. They are
   * sorted by their second-to-last place, latest first. `within` keeps those that the given chapters reach.
   */
  contested(within?: ReadonlySet<Chapter>): number[] {
    const isWanted = this.chapters.map((chapter) => within?.has(chapter) ?? true);
    const skipped = this.chapters.length - (this.base?.chapters.length ?? 0);
    const ranked: { key: number; rank: number }[] = [];
    for (const key of this.contestedKeys) {
      const first = this.firstOf(key);
      let place = first;
      while (place !== NONE && !isWanted[this.cell(place, CHAPTER) + (place < this.lowest ? skipped : 0)])
        place = this.cell(place, NEXT);
      if (place !== NONE) ranked.push({ key, rank: this.cell(first, LAST_BUT_ONE) });
    }
    return ranked.sort((a, b) => a.rank - b.rank).map(({ key }) => key);
  }

  private fill(at: number, root: number): void {
    const { rows, slots, base, lowest } = this;
    const chapter = this.chapters[at];
    for (let node = chapter.size - 1; node >= 0; node--) {
      const key = chapter.keys[node];
      const low = key | 0;
      const high = (key / HIGH_UNIT) | 0;
      const slot = this.slotOf(low, high);
      const next = slots[slot] === NONE && base ? base.slots[base.slotOf(low, high)] : slots[slot];
      const child = chapter.firstChildOf(node);
      let move = child === NO_NODE ? NO_MOVE : chapter.moveOf(child);
      let flags = chapter.endsItsLine(node) ? HAS_END : 0;
      if (next !== NONE) {
        const other = this.cell(next, FIRST_MOVE);
        if (move === NO_MOVE) move = other;
        flags |= this.cell(next, FLAGS);
        const differs = other !== NO_MOVE && other !== move && chapter.isOwnTurnAfter(node);
        if (!(flags & IS_CONTESTED) && (differs || (flags & HAS_END && move !== NO_MOVE))) {
          flags |= IS_CONTESTED;
          this.contestedKeys.push(key);
        }
      }
      slots[slot] = root - node;
      const row = ROW_LENGTH * (root - node - lowest);
      rows[row + KEY_LOW] = low;
      rows[row + KEY_HIGH] = high;
      rows[row + CHAPTER] = at;
      rows[row + NEXT] = next;
      rows[row + FIRST_MOVE] = move;
      rows[row + FLAGS] = flags;
      rows[row + LAST_BUT_ONE] = next === NONE ? NONE : this.cell(next, LAST_BUT_ONE) || root - node;
    }
  }

  private placeAt(place: number): ChapterPlace {
    const { chapters, roots } = this.holderOf(place);
    const at = this.cell(place, CHAPTER);
    return { chapter: chapters[at], node: roots[at] - place };
  }

  private holderOf(place: number): PlaceTable {
    return place < this.lowest && this.base ? this.base : this;
  }

  private cell(place: number, column: number): number {
    const { rows, lowest } = this.holderOf(place);
    return rows[ROW_LENGTH * (place - lowest) + column];
  }

  private firstOf(key: number): number {
    return this.slots[this.slotOf(key | 0, (key / HIGH_UNIT) | 0)] || (this.base?.firstOf(key) ?? NONE);
  }

  private slotOf(low: number, high: number): number {
    const { slots, rows, lowest } = this;
    const mask = slots.length - 1;
    let slot = low & mask;
    for (; slots[slot] !== NONE; slot = (slot + 1) & mask) {
      const row = ROW_LENGTH * (slots[slot] - lowest);
      if (rows[row + KEY_LOW] === low && rows[row + KEY_HIGH] === high) break;
    }
    return slot;
  }
}
