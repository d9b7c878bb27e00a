// The repertoire checks of `check`, which can only be made once all its files are read.
import { pgnLanguage } from '../../core/chess/pgn/language';
import type { Problem } from '../../core/language/contract';
import type { Chapter } from '../../core/repertoire/chapter';
import { findingsOf } from '../../core/repertoire/checks';
import type { ChapterPlace } from '../../core/repertoire/places';
import { Repertoire } from '../../core/repertoire/repertoire';
import { chaptersIn, groupedByName, type TaggedChapter } from '../../core/repertoire/tagged';
import { placeFinder, type Excerpt } from '../../core/text/lines';
import type { GameFile } from '../../node/files/folders';
import type { Listener } from '../batch/batch';
import type { ChunkOutcome } from '../batch/fileCheck';
import { inTextOrder, locate } from '../report';

interface CheckedChunk {
  readonly path: string;
  readonly excerpt: Excerpt;
  readonly problems: Problem[];
}

/**
 * Forwards outcomes at once until one holds a chapter. From then on it queues them until `finish`, to keep their order.
 */
export class RepertoireCheck implements Listener {
  private readonly held: (() => void)[] = [];
  private readonly tagged: TaggedChapter[] = [];
  private readonly chunks = new Map<Chapter, CheckedChunk>();

  constructor(private readonly next: Listener) {}

  outcome(file: GameFile, outcome: ChunkOutcome): void {
    const { excerpt } = outcome;
    const chapters = excerpt ? chaptersIn(pgnLanguage.analyze(excerpt.text, {})) : [];
    if (!excerpt || chapters.length === 0) return this.inTurn(() => this.next.outcome(file, outcome));
    const chunk: CheckedChunk = { path: file.path, excerpt, problems: [] };
    for (const each of chapters) {
      this.tagged.push(each);
      this.chunks.set(each.chapter, chunk);
    }
    this.held.push(() => {
      const found = locate(
        excerpt,
        chunk.problems.sort((a, b) => a.start - b.start),
      );
      const problems = inTextOrder([...outcome.problems, ...found]);
      this.next.outcome(file, { ...outcome, problems });
    });
  }

  done(file: GameFile, error?: unknown): void {
    this.inTurn(() => this.next.done(file, error));
  }

  finish(): void {
    const finders = new Map<CheckedChunk, ReturnType<typeof placeFinder>>();
    const nameOf = ({ chapter, node }: ChapterPlace): string[] => {
      const chunk = this.chunks.get(chapter);
      if (!chunk) return [];
      const find = finders.get(chunk) ?? placeFinder(chunk.excerpt);
      finders.set(chunk, find);
      const { line, column } = find(chapter.spanOf(node).start);
      return [`${chunk.path}:${line + 1}:${column + 1}`];
    };
    for (const group of groupedByName(this.tagged).values()) {
      const repertoire = new Repertoire(
        group[0].name,
        group.map(({ chapter }) => chapter),
      );
      for (const { place, code, severity, details } of findingsOf(repertoire)) {
        const { message, related } = details();
        const others = related.flatMap((each) => nameOf(each.place)).join(', ');
        const problem = {
          ...place.chapter.spanOf(place.node),
          code,
          severity,
          message: `${message} (${others})`,
        };
        this.chunks.get(place.chapter)?.problems.push(problem);
      }
    }
    for (const deliver of this.held) deliver();
  }

  private inTurn(deliver: () => void): void {
    if (this.held.length > 0) this.held.push(deliver);
    else deliver();
  }
}
