// The replies that a repertoire does not answer.
import type { Query } from '../../core/database/filters/types';
import type { IndexSegment } from '../../core/database/segment';
import { coverageOf, gapsOf, type Gap } from '../../core/repertoire/gaps';
import type { Repertoire } from '../../core/repertoire/repertoire';
import { Replies } from '../../core/repertoire/replies';
import type { Collection } from './collection';

export interface GapReport {
  readonly repertoire: Repertoire;
  readonly games: number;
  /** Those of the games that reach the repertoire. */
  readonly reached: number;
  /** The share of them that meet no gap. None if no game reaches the repertoire. */
  readonly covered?: number;
  /** The likeliest first. */
  readonly gaps: readonly Gap[];
}

/** One report for each repertoire, from one pass over the games. */
export async function findGaps(
  games: Collection<IndexSegment>,
  query: Query,
  repertoires: readonly Repertoire[],
): Promise<GapReport[]> {
  const counts = repertoires.map((repertoire) => ({ repertoire, replies: new Replies() }));
  for await (const segment of games.select(query, 'counting'))
    for (const { repertoire, replies } of counts) await games.run(replies.addFor(repertoire, segment));
  return counts.map(({ repertoire, replies }) => {
    const gaps = gapsOf(repertoire, replies);
    return {
      repertoire,
      games: replies.games,
      reached: replies.reached,
      covered: coverageOf(gaps, replies),
      gaps,
    };
  });
}
