// What ratings predict, and what a score is worth in rating.

/** FIDE's table of the rating difference for each score from 50% to 100%. */
const DIFFERENCES = [
  0, 7, 14, 21, 29, 36, 43, 50, 57, 65, 72, 80, 87, 95, 102, 110, 117, 125, 133, 141, 149, 158, 166, 175, 184,
  193, 202, 211, 220, 230, 240, 251, 262, 273, 284, 296, 309, 322, 336, 351, 366, 383, 401, 422, 444, 470,
  501, 538, 589, 677, 800,
];

/** In rating points. Between equals, White scores about 55%. */
const FIRST_MOVE = 35;

export interface RatedResult {
  /** None for a game that is not finished, or was not played. */
  readonly points?: number;
  /** 0 if it is not known. */
  readonly opponentRating: number;
}

export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0);
}

export interface Performance {
  /** Those that have a result and a rated opponent. */
  readonly ratedGames: number;
  /** FIDE's performance rating, over those. */
  readonly performance?: number;
}

export function performanceIn(results: readonly RatedResult[]): Performance {
  const rated = results.filter(({ points, opponentRating }) => points !== undefined && opponentRating > 0);
  const { length: ratedGames } = rated;
  if (ratedGames === 0) return { ratedGames };
  const average = Math.round(sumOf(rated, ({ opponentRating }) => opponentRating) / ratedGames);
  const lead = Math.round((100 * sumOf(rated, ({ points = 0 }) => points)) / ratedGames) - 50;
  return { ratedGames, performance: average + Math.sign(lead) * DIFFERENCES[Math.abs(lead)] };
}

export function expectedPoints(rating: number, opponentRating: number, hasWhite: boolean): number {
  const lead = rating - opponentRating + (hasWhite ? FIRST_MOVE : -FIRST_MOVE);
  return 1 / (1 + 10 ** (-lead / 400));
}
