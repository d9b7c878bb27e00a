// The players, tournaments and others that games refer to by number. Each kind has a file of equal records.
import type { TagPair } from '../tree/visitor';
import { Damage, littleEndian, writeDate } from './bytes';
import { nationOf } from './nations';
import { nameIn, type Charset } from './text';

export const ENTITY_HEADER_BYTES = 28;

const SIGNATURE = 1234567890;
/** Each record starts with its place in a sorted tree, and ends with two counts. */
const TREE_BYTES = 9;
const COUNT_BYTES = 8;
const LARGEST_RECORD = 16 * 1024;

const KINDS = ['', 'game', 'match', 'tourn', 'swiss', 'team', 'k.o.', 'simul', 'schev'];
const TITLE_BYTES = 200;

/** Where the fields of record N are: `length` bytes at `first + N * stride`. */
export interface EntityLayout {
  readonly first: number;
  readonly stride: number;
  readonly length: number;
}

export interface Tournament {
  readonly event: string;
  readonly site: string;
  readonly tags: readonly TagPair[];
}

export interface Team {
  readonly name: string;
  readonly country: string;
}

/** Headers and records have grown over the years, so their sizes are read and not assumed. Throws Damage. */
export function entityLayout(header: Uint8Array): EntityLayout {
  const size = littleEndian(header, 12, 4);
  const extra = littleEndian(header, 24, 4);
  const isSound = littleEndian(header, 8, 4) === SIGNATURE && size > COUNT_BYTES;
  if (!isSound || size + extra > LARGEST_RECORD) throw new Damage('its header is damaged');
  return {
    first: ENTITY_HEADER_BYTES + extra + TREE_BYTES,
    stride: TREE_BYTES + size,
    length: size - COUNT_BYTES,
  };
}

/** 0 for a field that an older, shorter record lacks. */
function numberIn(record: Uint8Array, at: number, length: number = 1): number {
  return at + length <= record.length ? littleEndian(record, at, length) : 0;
}

function dateIn(record: Uint8Array, at: number): string {
  const date = numberIn(record, at, 4);
  return date === 0 ? '' : writeDate(date);
}

/** Leaves out those that are empty or 0. */
export function tagsOf(values: Readonly<Record<string, string | number>>): TagPair[] {
  return Object.entries(values)
    .filter(([, value]) => value)
    .map(([name, value]) => ({ name, value: String(value) }));
}

export function readPlayer(record: Uint8Array, charset: Charset): string {
  const last = nameIn(record.subarray(0, 30), charset);
  const first = nameIn(record.subarray(30, 50), charset);
  return last && first ? `${last}, ${first}${/^\p{L}$/u.test(first) ? '.' : ''}` : last || first;
}

export function paceOf(type: number): string {
  return type & 0x20 ? 'blitz' : type & 0x40 ? 'rapid' : type & 0x80 ? 'corr' : '';
}

/** `team-swiss (rapid)` */
function eventType(type: number, isForTeams: boolean): string {
  const kind = KINDS.at(type & 31) ?? '';
  const whole = isForTeams && kind !== 'team' ? ['team', kind].filter(Boolean).join('-') : kind;
  const pace = paceOf(type);
  return whole && pace ? `${whole} (${pace})` : whole || pace;
}

export function readTournament(record: Uint8Array, charset: Charset): Tournament {
  return {
    event: nameIn(record.subarray(0, 40), charset),
    site: nameIn(record.subarray(40, 70), charset),
    tags: tagsOf({
      EventDate: dateIn(record, 70),
      EventType: eventType(numberIn(record, 74), (numberIn(record, 75) & 1) === 1),
      EventRounds: numberIn(record, 80),
      EventCountry: nationOf(numberIn(record, 76)),
      EventCategory: numberIn(record, 78),
    }),
  };
}

export function readAnnotator(record: Uint8Array, charset: Charset): string {
  return nameIn(record.subarray(0, 45), charset);
}

export function readSource(record: Uint8Array, charset: Charset): readonly TagPair[] {
  return tagsOf({
    SourceTitle: nameIn(record.subarray(0, 25), charset),
    Source: nameIn(record.subarray(25, 41), charset),
    SourceDate: dateIn(record, 41),
    SourceVersion: numberIn(record, 49),
    SourceVersionDate: dateIn(record, 45),
    SourceQuality: numberIn(record, 50),
  });
}

export function readTeam(record: Uint8Array, charset: Charset): Team {
  const name = nameIn(record.subarray(0, 45), charset);
  const number = numberIn(record, 45, 4);
  return { name: name && number ? `${name} ${number}` : name, country: nationOf(numberIn(record, 54)) };
}

/** A game's own title, in the first language that has one. */
export function readTitle(record: Uint8Array, charset: Charset): string {
  for (let at = 0; at < record.length; at += TITLE_BYTES)
    if (record[at] !== 0) return nameIn(record.subarray(at, at + TITLE_BYTES), charset);
  return '';
}
