// What games are sorted by.
import { PUZZLE_RATING_TAG, THEMES_TAG } from '../chess/positions/tags';
import { copyOf } from '../text/copies';
import { folded } from './names';
import { startIn, type Column, type GameTable } from './table';

/** An unknown one is empty, or 0. */
type SortValue = string | number;

interface TagKey {
  readonly tags: readonly string[];
  read(text: string): SortValue;
}

function nameIn(text: string): string {
  return folded(text).replace(/^[?.\s-]+/, '');
}

/** Numbers of one width compare as text, so 1.2 comes before 1.10, and 9 before 10. */
function roundIn(text: string): string {
  return nameIn(text).replace(/\d+/g, (digits) => digits.padStart(10, '0'));
}

function timeIn(text: string): string {
  return /^\d\d?:\d\d/.test(text) ? roundIn(text) : '';
}

/** Of several tags, the first that the game has. */
const TAG_KEYS = {
  white: { tags: ['White'], read: nameIn },
  black: { tags: ['Black'], read: nameIn },
  event: { tags: ['Event'], read: nameIn },
  round: { tags: ['Round'], read: roundIn },
  time: { tags: ['UTCTime', 'Time'], read: timeIn },
  puzzleRating: { tags: [PUZZLE_RATING_TAG], read: (text: string): number => parseInt(text) || 0 },
  themes: { tags: [THEMES_TAG], read: nameIn },
} as const satisfies Record<string, TagKey>;

export type SortKey =
  | keyof typeof TAG_KEYS
  | ('whiteRating' | 'blackRating' | 'result' | 'day' | 'eco')
  | ('meanRating' | 'length');

/** The mean of the ratings that are known. */
function meanRating(white: number, black: number): number {
  return white > 0 && black > 0 ? (white + black) / 2 : white + black;
}

/** Numbers the different values that games are sorted by. Millions of games have far fewer, and only those are compared. */
export class SortValues {
  readonly numbers = new Map<SortValue, number>();
  /** By a tag's value as it is written. */
  private readonly written = new Map<string, number>();

  constructor(private readonly key: SortKey) {}

  /** By game, the number of its value. */
  readerFor(table: GameTable): (game: number) => number {
    const { key } = this;
    const { columns } = table;
    switch (key) {
      case 'meanRating':
        return (game) => this.numberOf(meanRating(columns.whiteRating[game], columns.blackRating[game]));
      case 'length':
        return (game) => this.numberOf(columns.movesEnd[game] - startIn(columns.movesEnd, game));
      case 'white':
      case 'black':
      case 'event':
      case 'round':
      case 'time':
      case 'puzzleRating':
      case 'themes':
        return this.tagReader(table, TAG_KEYS[key]);
      default: {
        const column: Column = columns[key];
        return (game) => this.numberOf(column[game]);
      }
    }
  }

  private tagReader(table: GameTable, key: TagKey): (game: number) => number {
    const [first, second = first] = key.tags.map((name) => table.tagColumn(name));
    const byId: (number | undefined)[] = new Array<undefined>(table.columns.valueEnds.length);
    return (game) => {
      const tag = first[game] || second[game];
      return (byId[tag] ??= this.numberOfText(table.textOf(tag), key));
    };
  }

  private numberOfText(text: string, key: TagKey): number {
    const known = this.written.get(text);
    if (known !== undefined) return known;
    const copy = copyOf(text);
    const number = this.numberOf(key.read(copy));
    this.written.set(copy, number);
    return number;
  }

  private numberOf(value: SortValue): number {
    const { numbers } = this;
    return numbers.get(value) ?? numbers.set(value, numbers.size).size - 1;
  }
}
