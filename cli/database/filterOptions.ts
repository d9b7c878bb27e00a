// The filters as flags.
import {
  FILTER_NAMES,
  readNegatedFilter,
  readQuery,
  type Filter,
  type FilterName,
} from '../../core/database/filters';
import type { Query, WrongFilter } from '../../core/database/filters';
import { usageFailure, type Failure } from '../../node/files/failure';
import type { Arguments, Option } from '../command';

export const FILTER_OPTIONS: Readonly<Record<FilterName | 'not', Option>> = {
  player: {
    value: 'NAME',
    help: 'either player: whole words in any order, a prefix like Kaspar*, or =exact',
  },
  white: { value: 'NAME', help: 'who had White' },
  black: { value: 'NAME', help: 'who had Black' },
  event: { value: 'NAME', help: 'the event' },
  site: { value: 'NAME', help: 'the site' },
  tag: { value: 'NAME=TEXT', help: 'any tag, like Annotator=Tal' },
  since: { value: 'DATE', help: 'from 2015, 2015-03 or 2015.03.07 on' },
  until: { value: 'DATE', help: 'up to the end of that year, month or day' },
  result: { value: 'RESULT', help: '1-0, 0-1, 1/2-1/2 or *' },
  eco: { value: 'CODE', help: 'the opening: B, B90 or B90-B99' },
  'min-elo': { value: 'N', help: 'both players have at least that rating' },
  fen: {
    value: 'FEN',
    help: 'a position; fields that are left out match anything, and the counters always do',
  },
  moves: { value: 'MOVES', help: 'the position after these, by any order of moves' },
  pieces: { value: 'LIST', help: 'pieces on squares at some point: "Nd5 Pe4 pd6", White in capitals' },
  material: { value: 'PIECES', help: 'exactly these are left at some point, for either side: KRPvKR' },
  not: { value: 'FILTER:VALUE', help: 'leave out the games that a filter matches, like event:blitz' },
  unique: { help: 'of the copies of a game, take only the most complete' },
};

export function filtersIn(args: Arguments): Filter[] {
  return args.every.flatMap(({ name: given, value: text = '' }) => {
    if (given === 'not') {
      const filter = readNegatedFilter(text);
      if (typeof filter === 'string') throw usageFailure(`--not: ${filter}`);
      return filter;
    }
    const name = FILTER_NAMES.find((each) => each === given);
    return name ? { name, text } : [];
  });
}

export function wrongCall({ filter, reason }: WrongFilter): Failure {
  return usageFailure(`--${filter.isNegated ? 'not ' : ''}${filter.name}: ${reason}`);
}

export function queryIn(args: Arguments): Query {
  const query = readQuery(filtersIn(args));
  if ('reason' in query) throw wrongCall(query);
  return query;
}
