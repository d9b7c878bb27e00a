// A player's rating over time, from the tags of the games.
import type { Speed } from '../../database/speed';
import { writeDay } from '../../database/tagValues';
import { groupedBy } from '../groups';
import { bySpeed, type PlayerGame } from './games';

/** Games in so few months give a rating for each day. */
const MOST_MONTHS_BY_DAY = 4;
/** A rating so far above or below both its neighbours is a slip in a tag. */
const LARGEST_SPIKE = 200;

export interface RatingHistory {
  readonly speed?: Speed;
  /** In order of time. Each is the median of a day, a month or a year. */
  readonly ratings: readonly { readonly date: string; readonly rating: number }[];
}

export function medianRating(games: readonly PlayerGame[]): number | undefined {
  const ratings = games.flatMap(({ rating }) => rating || []).sort((a, b) => a - b);
  return ratings.at(ratings.length >> 1);
}

function withoutSpikes(all: RatingHistory['ratings']): RatingHistory['ratings'] {
  return all.filter(({ rating }, at) => {
    const steps =
      at === 0 || at === all.length - 1
        ? [0]
        : [all[at - 1], all[at + 1]].map((each) => rating - each.rating);
    return Math.min(...steps) <= LARGEST_SPIKE && Math.max(...steps) >= -LARGEST_SPIKE;
  });
}

/** One for each speed, since each has a rating of its own. The one with the most games is first. */
export function ratingHistories(games: readonly PlayerGame[]): RatingHistory[] {
  const rated = games.filter(({ day, rating }) => day > 0 && rating > 0).sort((a, b) => a.day - b.day);
  const isByDay = new Set(rated.map(({ day }) => Math.floor(day / 100))).size <= MOST_MONTHS_BY_DAY;
  return bySpeed(rated)
    .sort(([, a], [, b]) => b.length - a.length)
    .filter(([speed], at) => speed || at === 0)
    .map(([speed, own]) => {
      const periods = groupedBy(own, ({ day }) => (isByDay ? day : day - (day % 100)));
      const ratings = [...periods].map(([day, group]) => ({
        date: writeDay(day),
        rating: medianRating(group) ?? 0,
      }));
      return { speed, ratings: withoutSpikes(ratings) };
    });
}
