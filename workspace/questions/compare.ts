// Where a player's games left a repertoire.
import type { NameFilter, Query } from '../../core/database/filters/types';
import type { IndexSegment } from '../../core/database/segment';
import { Comparison } from '../../core/repertoire/comparison';
import type { Departure } from '../../core/repertoire/departure';
import type { Repertoire } from '../../core/repertoire/repertoire';
import type { Collection, Hit } from './collection';

export interface ComparisonQuestion {
  readonly query: Query;
  readonly player: NameFilter;
  /** At most one for each side. */
  readonly repertoires: readonly Repertoire[];
}

/** `onGame` hears of each game in order. What it gives for the first game of a frequent departure is kept with that. */
export async function compareGames<Segment extends IndexSegment, Shown>(
  games: Collection<Segment>,
  { query, player, repertoires }: ComparisonQuestion,
  onGame: (hit: Hit<Segment>, departure: Departure) => Shown,
): Promise<Comparison<Shown>> {
  const comparison = new Comparison<Shown>(repertoires, player);
  for await (const segment of games.select(query, 'counting'))
    await games.run(comparison.add(segment, (game, departure) => onGame({ segment, game }, departure)));
  return comparison;
}
