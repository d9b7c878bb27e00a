import { FILTER_NAMES } from '../core/database/filters/list';
import { readNegatedFilter } from '../core/database/filters/query';
import type { Filter, WrongFilter } from '../core/database/filters/types';
import { quoted } from '../core/text/printable';
import type { Filters } from './filters';

function textsOf(name: string, value: unknown): unknown[] {
  // A list of moves is one line of play, and not several filters.
  if (Array.isArray(value)) return name === 'moves' ? [value.join(' ')] : value;
  const isRecord = name === 'tag' && typeof value === 'object' && value !== null;
  return isRecord ? Object.entries(value).map((pair) => pair.join('=')) : [value];
}

function negatedFilters(value: unknown): Filter[] {
  return [value].flat().flatMap((each: unknown) => {
    if (typeof each !== 'string')
      return listFilters(each as Filters).map((filter) => ({ ...filter, isNegated: true }));
    const filter = readNegatedFilter(each);
    if (typeof filter === 'string') throw new RangeError(`not: ${filter}`);
    return filter;
  });
}

export function listFilters(filters: Filters): Filter[] {
  if (typeof filters !== 'object' || filters === null || Array.isArray(filters))
    throw new TypeError('The filters must be an object');
  return Object.entries(filters).flatMap(([key, value]: [string, unknown]): Filter[] => {
    if (key === 'not') return value === undefined ? [] : negatedFilters(value);
    if (key === 'countCopies') return [];
    // `minElo` is `min-elo`.
    const flag = key.replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const name = FILTER_NAMES.find((each) => each === flag);
    if (!name)
      throw new TypeError(`There is no filter ${quoted(key)}. These exist: ${FILTER_NAMES.join(', ')}`);
    if (value === undefined) return [];
    if (name === 'unique') {
      if (typeof value !== 'boolean') throw new TypeError('unique must be true or false');
      return value ? [{ name, text: '' }] : [];
    }
    return textsOf(name, value).map((text) => {
      if (typeof text !== 'string' && typeof text !== 'number')
        throw new TypeError(`${key} must be a string`);
      return { name, text: String(text) };
    });
  });
}

export function wrongCall({ filter, reason }: WrongFilter): RangeError {
  return new RangeError(`${filter.name}: ${reason}`);
}
