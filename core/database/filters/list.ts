// Every filter. The commands' options, the search box and the library all take theirs from here.
import { t } from '../../text/l10n';
import {
  readFenPattern,
  readMaterialPattern,
  readMovesPattern,
  readPiecesPattern,
  type Pattern,
} from '../patterns';
import { readEcoRange, readLeastRating, readResultFilter, readSpeeds } from './conditions';
import { readDate } from './dates';
import { readName } from './names';
import { readOpponentRating } from './opponent';
import type { Clause, Filter, NameFilter } from './types';

export interface FilterKind {
  /** What `--help` calls its value. None for a filter that takes no value. */
  readonly value?: string;
  readonly help: string;
  /** Gives the reason if the text does not read. `player` is the one whom the search is about. */
  read(filter: Filter, player: NameFilter | undefined): Clause | string;
}

function onBoard(readPattern: (text: string) => Pattern | string): FilterKind['read'] {
  return ({ text }) => {
    const pattern = readPattern(text);
    return typeof pattern === 'string' ? pattern : { pattern };
  };
}

export const FILTERS: Readonly<Record<string, FilterKind>> = {
  player: {
    value: 'NAME',
    help: 'either player: whole words in any order, a prefix like Kaspar*, =exact, or one|other',
    read: readName,
  },
  white: { value: 'NAME', help: 'who had White', read: readName },
  black: { value: 'NAME', help: 'who had Black', read: readName },
  event: { value: 'NAME', help: 'the event', read: readName },
  site: { value: 'NAME', help: 'the site', read: readName },
  tag: { value: 'NAME=TEXT', help: 'any tag, like Annotator=Tal or PuzzleRating=1200..1600', read: readName },
  since: { value: 'DATE', help: 'from 2015, 2015-03 or 2015.03.07 on', read: readDate },
  until: { value: 'DATE', help: 'up to the end of that year, month or day', read: readDate },
  result: { value: 'RESULT', help: '1-0, 0-1, 1/2-1/2 or *', read: readResultFilter },
  eco: { value: 'CODE', help: 'the opening: B, B90 or B90-B99', read: readEcoRange },
  'min-elo': { value: 'N', help: 'both players have at least that rating', read: readLeastRating },
  'opponent-elo': {
    value: 'RANGE',
    help: "the rating of the named player's opponent: 1800..2200, 2600.. or ..1500",
    read: readOpponentRating,
  },
  speed: {
    value: 'SPEED',
    help: 'bullet, blitz, rapid, classical or correspondence, or one|other',
    read: readSpeeds,
  },
  fen: {
    value: 'FEN',
    help: 'a position; fields that are left out match anything, and the counters always do',
    read: onBoard(readFenPattern),
  },
  moves: {
    value: 'MOVES',
    help: 'the position after these, by any order of moves',
    read: onBoard(readMovesPattern),
  },
  pieces: {
    value: 'LIST',
    help: 'pieces on squares at some point: "Nd5 Pe4 pd6", White in capitals',
    read: onBoard(readPiecesPattern),
  },
  material: {
    value: 'PIECES',
    help: 'exactly these are left at some point, for either side: KRPvKR',
    read: onBoard(readMaterialPattern),
  },
  'in-repertoire': {
    value: 'PATH',
    help: 'stays in this repertoire to the end of one of its lines: its model games',
    read: ({ condition }) => (condition ? { condition } : t('this search takes no repertoire')),
  },
  // It depends on all the games together, so it is applied after the others.
  unique: { help: 'of the copies of a game, take only the most complete', read: () => ({ isUnique: true }) },
};

export const FILTER_NAMES: readonly string[] = Object.keys(FILTERS);
