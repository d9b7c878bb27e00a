// The games of a text that are marked as chapters.
import type { PgnGame } from '../chess/pgn/game';
import { chapterName, title } from '../chess/pgn/header';
import { PgnStep } from '../chess/pgn/step';
import { findTag } from '../chess/pgn/syntax/tags';
import { REPERTOIRE_TAG } from '../chess/pgn/tags/repertoireTag';
import type { ChessAnalysis } from '../chess/steps/language';
import type { TagPair } from '../chess/tree/visitor';
import type { Span } from '../text/edits';
import { t } from '../text/l10n';
import { chapterOfGame, type Chapter } from './chapter';
import { readRepertoireName, type RepertoireName } from './repertoire';

export interface TaggedChapter {
  readonly chapter: Chapter;
  readonly name: RepertoireName;
  readonly title: string;
  readonly span: Span;
}

const MENTION = new RegExp(REPERTOIRE_TAG, 'i');

/** A cheap test that saves reading most texts for chapters. */
export function mayHoldChapters(text: string): boolean {
  return MENTION.test(text);
}

export function chapterTitle(game: { readonly tags: readonly TagPair[] }): string {
  return chapterName(game) ?? title(game) ?? t('Game');
}

export function repertoireOf({ tags }: { readonly tags: readonly TagPair[] }): RepertoireName | undefined {
  return readRepertoireName(findTag(tags, REPERTOIRE_TAG)?.value ?? '');
}

/** A long game that is being edited may be abridged. */
export function pgnGamesOf(analysis: ChessAnalysis): PgnGame[] {
  const steps = analysis.games.map(({ span }) => analysis.stepAt(span.start));
  return steps.flatMap((step) => (step instanceof PgnStep ? step.game : []));
}

export function chaptersIn(analysis: ChessAnalysis): TaggedChapter[] {
  return pgnGamesOf(analysis).flatMap((game) => {
    const name = repertoireOf(game);
    const chapter = name && chapterOfGame(game, name.side);
    return chapter
      ? { chapter, name, title: chapterTitle(game), span: { start: game.start, end: game.end } }
      : [];
  });
}

/** By their names, each with its chapters in the order given. */
export function groupedByName(tagged: readonly TaggedChapter[]): Map<string, TaggedChapter[]> {
  const groups = new Map<string, TaggedChapter[]>();
  for (const each of tagged) if (!groups.get(each.name.name)?.push(each)) groups.set(each.name.name, [each]);
  return groups;
}
