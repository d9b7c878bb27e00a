// Looks for duplicate games in an open document.
import { checkPgn } from '../../../core/chess/pgn/check';
import { CopyFinder, type Copy } from '../../../core/database/copies/finder';
import { FingerprintReader } from '../../../core/database/copies/fingerprintReader';
import { MAX_PROBLEMS } from '../../../core/language/problems';
import type { Span } from '../../../core/text/edits';
import { memo, memoWork } from '../../../core/work/memo';
import { Difference } from '../../../workspace/documents/difference';
import type { GameDocument } from '../../../workspace/documents/document';
import type { SectionContent } from '../../../workspace/documents/sectionContent';

/** One more than are ever shown, so that the rest is announced. */
const MOST_KEPT = MAX_PROBLEMS + 1;

export interface PlacedGame {
  readonly sectionIndex: number;
  readonly game: Span;
}

export interface CopyPair extends Copy {
  readonly earlier: PlacedGame;
  readonly later: PlacedGame;
}

const gamesIn = memo(({ text }: SectionContent): FingerprintReader => {
  const reader = new FingerprintReader();
  checkPgn(text, {}, () => reader.nextGame());
  return reader;
});

export const pairsIn = memoWork(function* ({ sections, longSectionBeingTyped }: GameDocument) {
  const finder = new CopyFinder();
  const games: PlacedGame[] = [];
  const pairs: CopyPair[] = [];
  for (const [sectionIndex, section] of sections.entries()) {
    yield;
    if (section === longSectionBeingTyped) continue;
    const fingerprints = gamesIn(section.content);
    for (const [index, game] of fingerprints.games.entries()) {
      const later = { sectionIndex, game };
      const copy = finder.add(fingerprints, index, games.push(later) - 1);
      if (copy && pairs.push({ ...copy, earlier: games[copy.place], later }) === MOST_KEPT) return pairs;
    }
  }
  return pairs;
});

/** Until the next search, the pairs stand whose games have not been edited. */
export function pairsAfterEdit(
  pairs: readonly CopyPair[],
  before: GameDocument,
  after: GameDocument,
): readonly CopyPair[] {
  if (pairs.length === 0) return pairs;
  const difference = new Difference(before.sections, after.sections);
  const moved = ({ sectionIndex, game }: PlacedGame): PlacedGame | undefined => {
    const index = difference.indexAfter(sectionIndex);
    return index === undefined ? undefined : { sectionIndex: index, game };
  };
  return pairs.flatMap((pair) => {
    const earlier = moved(pair.earlier);
    const later = moved(pair.later);
    return earlier && later ? { ...pair, earlier, later } : [];
  });
}
