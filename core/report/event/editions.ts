// Tells apart the events that have one name, such as each year's Linares.
import type { Filter } from '../../database/filters/types';
import { folded } from '../../database/names';
import { firstPossibleDay, lastPossibleDay, writeDay, yearOf, type Day } from '../../database/tagValues';
import { groupedBy } from '../groups';
import { exactly, type Candidate } from '../subject';
import type { EventGame } from './games';

/** In days. After a longer break, games are of the same event only if their rounds show it. */
const LONGEST_REST = 30;
/** As long as a league's winter break, and well short of a year. */
const LONGEST_BREAK = 150;
/** A few players twice in a round are slips. More are two events. */
const MOST_CLASHES = 0.2;

/** Games that are taken for one event. */
export interface Edition {
  readonly games: EventGame[];
  /** 0 if no game has a date. */
  first: Day;
  last: Day;
}

interface Growing extends Edition {
  readonly sites: Set<string>;
  readonly players: Set<string>;
  /** Each is a round and a player. */
  readonly seats: Set<string>;
  eventDay: Day;
}

/** Right to within a day or two, which is enough to tell a rest from a break. */
function dayNumber(day: Day): number {
  return 365.25 * (yearOf(day) + (Math.floor(day / 100) % 100) / 12) + (day % 100);
}

/** The fewest days that can lie between them. Two years of which no more is known count as far apart. */
function daysBetween(earlier: Day, later: Day): number {
  if (yearOf(earlier) !== yearOf(later) && (earlier % 10_000 === 0 || later % 10_000 === 0)) return Infinity;
  return dayNumber(firstPossibleDay(later)) - dayNumber(lastPossibleDay(earlier));
}

/** A server gives each game an address of its own. */
function placeOf({ site }: EventGame): string {
  return /^https?:\/\/([^/]+)/i.exec(site)?.[1] ?? folded(site);
}

function growing(games: EventGame[]): Growing {
  const seats = games.flatMap(({ round, sides }) =>
    sides.flatMap(({ name }) => (name ? { round, name } : [])),
  );
  return {
    games,
    first: games[0].day,
    last: games[games.length - 1].day,
    sites: new Set([placeOf(games[0])]),
    players: new Set(seats.map(({ name }) => name)),
    seats: new Set(seats.flatMap(({ round, name }) => (round ? `${round} ${name}` : []))),
    eventDay: games[0].eventDay,
  };
}

/** Games at one place with no long rest between them, in order of time. The undated ones come last. */
function stretchesOf(games: readonly EventGame[]): Growing[] {
  const stretches: EventGame[][] = [];
  for (const group of groupedBy(games, (game) => `${placeOf(game)} ${game.eventDay}`).values()) {
    for (const [at, game] of group.sort((a, b) => a.day - b.day).entries()) {
      if (at === 0 || daysBetween(group[at - 1].day, game.day) > LONGEST_REST) stretches.push([]);
      stretches[stretches.length - 1].push(game);
    }
  }
  return stretches.map(growing).sort((a, b) => (a.first || Infinity) - (b.first || Infinity));
}

function sharedBy(few: ReadonlySet<string>, many: ReadonlySet<string>): number {
  return [...few].filter((each) => many.has(each)).length;
}

function clashesOf(one: Growing, other: Growing): number {
  return sharedBy(one.seats, other.seats);
}

function belongsTo(stretch: Growing, edition: Growing): boolean {
  const rest = stretch.first && edition.last ? daysBetween(edition.last, stretch.first) : 0;
  const hasOtherStart = stretch.eventDay && edition.eventDay && stretch.eventDay !== edition.eventDay;
  const clashes = clashesOf(stretch, edition);
  if (clashes > MOST_CLASHES * Math.min(stretch.seats.size, edition.seats.size) + 1 || rest > LONGEST_BREAK)
    return false;
  const hasPlayers = sharedBy(stretch.players, edition.players) > 0;
  const isSamePlace =
    stretch.sites.has('') || edition.sites.has('') || sharedBy(stretch.sites, edition.sites) > 0;
  const hasRounds = stretch.seats.size > 0 && edition.seats.size > 0;
  // Some programs write each round's own date as the event's.
  if (hasOtherStart) return hasRounds && hasPlayers && clashes === 0;
  return isSamePlace || (hasRounds && hasPlayers);
}

function join(edition: Growing, other: Growing): void {
  for (const game of other.games) edition.games.push(game);
  for (const kind of ['sites', 'players', 'seats'] as const)
    for (const each of other[kind]) edition[kind].add(each);
  edition.first = Math.min(edition.first || other.first, other.first || edition.first);
  edition.last = Math.max(edition.last, other.last);
  edition.eventDay ||= other.eventDay;
}

/** In order of time. */
export function editionsOf(games: readonly EventGame[]): Edition[] {
  const editions = new Set<Growing>();
  for (const stretch of stretchesOf(games)) {
    const [latest, ...others] = [...editions].filter((each) => belongsTo(stretch, each)).reverse();
    if (!latest) {
      editions.add(stretch);
      continue;
    }
    // The matches of a league's first round have nothing in common until their players meet.
    for (const other of stretch.first ? others : []) {
      if (clashesOf(other, latest) > 0 || other.seats.size === 0) continue;
      join(latest, other);
      editions.delete(other);
    }
    join(latest, stretch);
  }
  return [...editions];
}

function periodOf({ first, last }: Pick<Edition, 'first' | 'last'>): string {
  return [...new Set([first, last].map(writeDay))].join(' – ');
}

/** With the fewest filters that tell it from the `others`. */
export function candidateFor(edition: Edition, others: readonly Edition[]): Candidate {
  const { games, first, last } = edition;
  const sites = [...new Set(games.map(({ site }) => site))];
  const within = (since: Day, until: Day): Edition[] =>
    others.filter(
      (other) =>
        other.first > 0 &&
        lastPossibleDay(other.last) >= firstPossibleDay(since) &&
        firstPossibleDay(other.first) <= lastPossibleDay(until),
    );
  const years = [first, last].map((day) => day - (day % 10_000));
  const [since, until] = within(years[0], years[1]).length === 0 ? years : [first, last];
  const filters: Filter[] = [{ name: 'event', text: exactly([games[0].event]) }];
  if (first === 0) filters.push({ name: 'since', text: '1000', isNegated: true });
  else filters.push({ name: 'since', text: writeDay(since) }, { name: 'until', text: writeDay(until) });
  const rivals = first === 0 ? others.filter((other) => other.first === 0) : within(since, until);
  const eventDays = new Set(games.map(({ eventDay }) => eventDay));
  if (rivals.some((rival) => rival.games.some(({ site }) => !sites.includes(site))) && !sites.includes(''))
    filters.push({ name: 'site', text: exactly(sites) });
  else if (rivals.length > 0 && eventDays.size === 1 && games[0].eventDay)
    filters.push({ name: 'tag', text: `EventDate=${writeDay(games[0].eventDay)}*` });
  const place = sites.length === 1 ? sites[0] : '';
  return {
    name: [games[0].event, place, periodOf(edition)].filter(Boolean).join(', '),
    games: games.length,
    filters,
  };
}
