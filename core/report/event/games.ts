// An event's games, as an arbiter sees them: who met whom, in which round, and with what result.
import { findTag } from '../../chess/pgn/syntax/tags';
import { isNobody, isUnknown } from '../../chess/pgn/tags/unknown';
import { gamesWith } from '../../database/flags';
import { resultOf } from '../../database/rows';
import type { SelectedTable } from '../../database/selection';
import { startIn, type GameTable } from '../../database/table';
import { standardResult } from '../../chess/pgn/syntax/results';
import { readDay, type Day } from '../../database/tagValues';
import { chapterGamesOf } from '../../repertoire/replies';
import { copyOf } from '../../text/copies';
import type { Work } from '../../work/work';

const BYE = /^\W*(?:bye|spielfrei|freilos|exempt|descansa)\W*$/i;
/** The standard's `time forfeit` is a game that was played. */
const NOT_PLAYED = /(?<!time[-_ ]?)forfeit|default|unplayed|walkover|no[- ]?show|abandoned/i;
const POINTS: Readonly<Record<string, number | undefined>> = { '1': 1, '+': 1, '1/2': 0.5, '0': 0, '-': 0 };

export interface EventSide {
  /** None for a bye, or a player who is not named. */
  readonly name?: string;
  readonly fideId?: string;
  /** 0 if it is not known. */
  readonly rating: number;
  /** None if the game is not finished. */
  readonly points?: number;
}

export interface EventGame {
  readonly event: string;
  readonly site: string;
  readonly eventType: string;
  readonly eventDay: Day;
  readonly day: Day;
  /** As it is written, and its first number: 3 for `3.12`. */
  readonly roundText: string;
  readonly round?: number;
  /** White and Black. */
  readonly sides: readonly [EventSide, EventSide];
  readonly isBye: boolean;
  /** Its tags say so. */
  readonly isForfeit: boolean;
  /** The `Result` tag, if that means nothing. */
  readonly unreadResult: string;
  /** Both players have moved. */
  readonly hasMoves: boolean;
}

/** As pairing programs and arbiters write one: `+-`, `1-0 ff`, `1F-0F`. */
function forfeitIn(written: string): string | undefined {
  const marked = /^([01])f?-([01])\s*\(?(?:ff?|forfeit|def\.?|default|w[./]?o\.?)\)?$/i.exec(written);
  const [, white, black] = /^([-+])\s?([-+])$/.exec(written) ?? marked ?? [];
  const signs = [white, black].map((each) => (each === '1' || each === '+' ? '+' : '-')).join('/');
  return white && signs !== '+/+' ? signs : undefined;
}

function eventGameOf(table: GameTable, game: number): EventGame {
  const { whiteRating, blackRating, day, movesEnd } = table.columns;
  const tags = table.tagsOf(game);
  const valueOf = (name: string): string => {
    const value = findTag(tags, name)?.value.trim() ?? '';
    return isUnknown(value) ? '' : copyOf(value);
  };
  const tagged = valueOf('Result');
  const result = forfeitIn(tagged) ?? standardResult(resultOf(table, game)) ?? '*';
  const isInSigns = /^[-+]/.test(result);
  const points = (isInSigns ? [result[0], result[2]] : result.split('-')).map((each) => POINTS[each]);
  const sideOf = (colour: string, rating: number, won?: number): EventSide => {
    const name = valueOf(colour);
    const fideId = /^0*([1-9]\d*)$/.exec(valueOf(`${colour}FideId`))?.[1];
    return { name: isNobody(name) || BYE.test(name) ? undefined : name, fideId, rating, points: won };
  };
  const hasMoves = movesEnd[game] - startIn(movesEnd, game) > 1;
  const roundText = valueOf('Round');
  const round = /\d{1,4}/.exec(roundText)?.[0];
  return {
    event: valueOf('Event'),
    site: valueOf('Site'),
    eventType: valueOf('EventType').toLowerCase(),
    eventDay: readDay(valueOf('EventDate')),
    day: day[game],
    roundText,
    round: Number(round) || undefined,
    sides: [sideOf('White', whiteRating[game], points[0]), sideOf('Black', blackRating[game], points[1])],
    isBye: ['White', 'Black'].some((colour) => BYE.test(valueOf(colour)) || (!hasMoves && !valueOf(colour))),
    isForfeit: isInSigns || (!hasMoves && (result === '0-0' || NOT_PLAYED.test(valueOf('Termination')))),
    hasMoves,
    unreadResult: result === '*' && tagged !== '*' ? tagged : '',
  };
}

export function* eventGamesIn(selected: readonly SelectedTable[]): Work<EventGame[]> {
  const games: EventGame[] = [];
  for (const { table, flags } of selected) {
    const own = gamesWith(flags);
    const chapters = new Set(own.length > 0 ? chapterGamesOf(table) : []);
    for (const game of own) if (!chapters.has(game)) games.push(eventGameOf(table, game));
    yield;
  }
  return games;
}
