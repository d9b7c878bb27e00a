// What was played in a position.
import { isUsualStart } from '../../core/chess/rules/key';
import { Explorer } from '../../core/database/explorer';
import { EVERY_GAME, subjectOf } from '../../core/database/filters/query';
import type { Query } from '../../core/database/filters/types';
import type { Notable } from '../../core/database/notable';
import type { WholePattern } from '../../core/database/patterns';
import type { IndexSegment } from '../../core/database/segment';
import type { Collection } from './collection';

export interface ExplorerQuestion {
  readonly pattern: WholePattern;
  readonly query: Query;
  /** Otherwise a game counts once, and a puzzle not at all. */
  readonly countsCopies?: boolean;
}

/** `notable` is offered the games that count. Its tables are places among the collection's segments. */
export async function explorePosition(
  games: Collection<IndexSegment>,
  { pattern, query, countsCopies }: ExplorerQuestion,
  notable?: Notable,
): Promise<Explorer> {
  // If copies must be sought anew, it is quicker to do so only among the games that reach the position.
  const isNarrowed = query !== EVERY_GAME && !games.keepsSearches && !isUsualStart(pattern.position);
  const asked = isNarrowed ? { ...query, patterns: [...query.patterns, pattern] } : query;
  return games.withSelection(asked, countsCopies ? 'countingCopies' : 'counting', async (selected) => {
    const explorer = new Explorer(pattern, subjectOf(query), notable);
    await games.run(explorer.count(selected));
    return explorer;
  });
}
