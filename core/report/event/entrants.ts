// The players of an event, each with the games from that player's side.
import { contracted, wordsOf } from '../../database/names';
import { mayBeOne } from '../../database/people';
import { groupedBy, mostCommon } from '../groups';
import type { RatedResult } from '../ratings';
import type { EventGame, EventSide } from './games';

/** Comparing is quadratic, and no event has more players of one surname. */
const MOST_NAMESAKES = 50;

export interface Pairing extends RatedResult {
  readonly game: EventGame;
  readonly hasWhite: boolean;
  /** None for a bye, or a player who is not named. */
  readonly opponent?: Entrant;
  /** A bye or a forfeit. */
  readonly isUnplayed: boolean;
}

export interface Entrant {
  readonly name: string;
  readonly spellings: readonly string[];
  readonly rating?: number;
  readonly pairings: Pairing[];
}

interface Seat extends EventSide {
  readonly name: string;
  readonly game: EventGame;
  readonly side: EventSide;
}

function keyOf(name: string): string {
  return wordsOf(name).join(' ') || name;
}

/** Whether two players meet, or play in the same round. */
export function playAtOnce(
  one: readonly { game: EventGame }[],
  other: readonly { game: EventGame }[],
): boolean {
  const times = new Set<unknown>(one.flatMap(({ game }) => [game, game.round ?? game]));
  return other.some(({ game }) => times.has(game) || times.has(game.round));
}

function mayJoin(one: readonly Seat[], other: readonly Seat[]): boolean {
  const ids = new Set([...one, ...other].flatMap(({ fideId }) => fideId ?? []));
  return ids.size < 2 && !playAtOnce(one, other) && mayBeOne(one[0].name, other[0].name);
}

/** The seats of each player: by FIDE's number or else the name, and then by names that can only be one. */
function seatsByPlayer(seats: readonly Seat[]): Seat[][] {
  const ids = new Map(
    [...groupedBy(seats, ({ name }) => keyOf(name))].map(([key, own]) => [
      key,
      mostCommon(own.flatMap(({ fideId }) => fideId ?? [])),
    ]),
  );
  const players = groupedBy(seats, ({ name, fideId }) => fideId ?? ids.get(keyOf(name)) ?? ` ${keyOf(name)}`);
  const joined = new Set<Seat[]>();
  const longestWord = ([{ name }]: Seat[]): string =>
    wordsOf(name.split(',')[0])
      .map(contracted)
      .reduce((a, b) => (b.length > a.length ? b : a), '');
  for (const namesakes of groupedBy(players.values(), longestWord).values()) {
    const partnersOf = (own: Seat[]): Seat[][] =>
      namesakes.filter((other) => other !== own && !joined.has(other) && mayJoin(own, other));
    for (const own of namesakes.length <= MOST_NAMESAKES ? namesakes : []) {
      const partners = joined.has(own) ? [] : partnersOf(own);
      if (partners.length !== 1 || partnersOf(partners[0]).length !== 1) continue;
      for (const seat of partners[0]) own.push(seat);
      joined.add(partners[0]);
    }
  }
  return [...players.values()].filter((own) => !joined.has(own));
}

/** Where most games have moves, a win with none was not played. */
function looksForfeited({ hasMoves, sides, isBye }: EventGame, doMostHaveMoves: boolean): boolean {
  return doMostHaveMoves && !hasMoves && !isBye && sides.some(({ points }) => points === 1);
}

export function entrantsOf(games: readonly EventGame[]): Entrant[] {
  const doMostHaveMoves = 2 * games.filter(({ hasMoves }) => hasMoves).length > games.length;
  const seats = games.flatMap((game) =>
    game.sides.flatMap((side) => (side.name ? { ...side, name: side.name, side, game } : [])),
  );
  const owners = new Map<EventSide, Entrant>();
  const entrants = seatsByPlayer(seats).map((own) => {
    const names = own.map(({ name }) => name);
    const entrant: Entrant = {
      name: mostCommon(names) ?? '',
      spellings: [...new Set(names)],
      rating: mostCommon(own.flatMap(({ rating }) => rating || [])),
      pairings: [],
    };
    for (const { side } of own) owners.set(side, entrant);
    return entrant;
  });
  for (const { game, side, points } of seats) {
    const hasWhite = side === game.sides[0];
    const other = game.sides[Number(hasWhite)];
    const opponent = owners.get(other);
    const isUnplayed = game.isBye || game.isForfeit || looksForfeited(game, doMostHaveMoves);
    const opponentRating = other.rating || (opponent?.rating ?? 0);
    owners.get(side)?.pairings.push({ game, hasWhite, opponent, points, opponentRating, isUnplayed });
  }
  return entrants;
}
