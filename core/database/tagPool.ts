// Gives each distinct tag of a table an id, so that its text is as a rule stored, read and matched once.
import { TagCache } from '../chess/tree/tagCache';
import { copyOf } from '../text/copies';
import { readDay, readEco, readRating, resultCode } from './tagValues';

/** The tags that have a column of their own, by their names in small letters. */
export const TAG_ROLES = {
  other: 0,
  white: 1,
  black: 2,
  event: 3,
  date: 4,
  utcdate: 5,
  whiteelo: 6,
  blackelo: 7,
  eco: 8,
  result: 9,
} as const;

const ROLES_BY_NAME = new Map<string, number>(Object.entries(TAG_ROLES));
const READERS = new Map<number, (value: string) => number>([
  [TAG_ROLES.date, readDay],
  [TAG_ROLES.utcdate, readDay],
  [TAG_ROLES.whiteelo, readRating],
  [TAG_ROLES.blackelo, readRating],
  [TAG_ROLES.eco, readEco],
  [TAG_ROLES.result, (value) => resultCode('*', value)],
]);

interface TagName {
  readonly text: string;
  readonly id: number;
  readonly role: number;
  readonly tags: Map<string, number>;
  lastValue: string | undefined;
  lastTag: number;
  /** The name that came after it last time. */
  next: TagName | undefined;
}

function roleOf(name: string): number {
  return ROLES_BY_NAME.get(name.toLowerCase()) ?? TAG_ROLES.other;
}

/** For each tag: the last pool that was given it, its id there, and its value as a number. */
const cache = new TagCache(3, (_name, _value, rows, at) => void (rows[at] = 0));
let poolsMade = 0;

export class TagPool {
  /** These three are indexed by a tag's id. Id 0 is NO_TAG. */
  readonly nameIds: number[] = [0];
  readonly roles: number[] = [TAG_ROLES.other];
  readonly numbers: number[] = [0];
  private readonly values = [''];
  private readonly serial = ++poolsMade | 0;
  private readonly names = new Map<string, TagName>();
  private last = this.addName('');

  idOf(name: string, value: string, number?: number): number {
    if (number === undefined) return this.lookUp(name, value);
    const at = cache.rowOf(name, value, number);
    const { rows } = cache;
    if (rows[at] !== this.serial) {
      // One that an earlier pool had keeps its number, so it need not be found by its text.
      const id =
        rows[at] === 0 ? this.lookUp(name, value) : this.addTag(this.nameOf(name), value, rows[at + 2]);
      rows[at] = this.serial;
      rows[at + 1] = id;
      rows[at + 2] = this.numbers[id];
    }
    return rows[at + 1];
  }

  /** For a text that is no tag's value. */
  idOfOther(value: string): number {
    return this.lookUp('', value);
  }

  /** Games in a row tend to have the same tags in the same order, and comparing two texts is quicker than looking one up. */
  private lookUp(text: string, value: string): number {
    const name = this.nameOf(text);
    if (value !== name.lastValue) {
      name.lastValue = value;
      name.lastTag = name.tags.get(value) ?? this.addTag(name, value, READERS.get(name.role)?.(value) ?? 0);
      name.tags.set(value, name.lastTag);
    }
    return name.lastTag;
  }

  texts(): { tagNames: string[]; values: string; valueEnds: number[] } {
    let end = 0;
    return {
      tagNames: [...this.names.keys()].map(copyOf),
      values: this.values.join(''),
      valueEnds: this.values.map(({ length }) => (end += length)),
    };
  }

  private nameOf(text: string): TagName {
    const { next } = this.last;
    const name = next?.text === text ? next : (this.names.get(text) ?? this.addName(text));
    this.last.next = name;
    return (this.last = name);
  }

  private addName(text: string): TagName {
    const name: TagName = {
      text,
      id: this.names.size,
      role: roleOf(text),
      tags: new Map(),
      lastTag: 0,
      lastValue: undefined,
      next: undefined,
    };
    this.names.set(text, name);
    return name;
  }

  private addTag({ id, role }: TagName, value: string, number: number): number {
    this.nameIds.push(id);
    this.roles.push(role);
    this.numbers.push(number);
    return this.values.push(value.includes('\n') ? value.replaceAll('\n', ' ') : value) - 1;
  }
}
