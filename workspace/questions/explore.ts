// What was played in a position.
import { isUsualStart } from '../../core/chess/rules/key';
import { Explorer } from '../../core/database/explorer';
import { subjectOf } from '../../core/database/filters/query';
import type { Query } from '../../core/database/filters/types';
import type { WholePattern } from '../../core/database/patterns';
import type { IndexSegment } from '../../core/database/segment';
import type { Collection, Hit } from './collection';

export interface ExplorerQuestion {
  readonly pattern: WholePattern;
  readonly query: Query;
  /** Otherwise a game counts once, and a puzzle not at all. */
  readonly countsCopies?: boolean;
}

/** `onGame` hears of each game that counts. */
export async function explorePosition<Segment extends IndexSegment>(
  games: Collection<Segment>,
  { pattern, query, countsCopies }: ExplorerQuestion,
  onGame?: (hit: Hit<Segment>) => void,
): Promise<Explorer> {
  // If copies must be sought anew, it is quicker to do so only among the games that reach the position.
  const isNarrowed = !games.remembersCopies && !isUsualStart(pattern.position);
  const asked = isNarrowed ? { ...query, patterns: [...query.patterns, pattern] } : query;
  const explorer = new Explorer(pattern, subjectOf(query));
  for await (const segment of games.select(asked, countsCopies ? 'countingCopies' : 'counting'))
    explorer.add(segment, onGame && ((game) => onGame({ segment, game })));
  return explorer;
}
