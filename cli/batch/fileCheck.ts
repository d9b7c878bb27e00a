// Combines the results for one file's chunks: makes their line numbers absolute, and finds duplicate games.
import { CopyFinder, DUPLICATE_GAME, copyMessage } from '../../core/database/copies/finder';
import { FILE_START, placeIn, type LineColumn, type Excerpt } from '../../core/text/lines';
import { endOf } from '../../node/files/chunks';
import { inTextOrder, type LocatedProblem } from '../report';
import type { JobOutcome } from './jobs';

export interface ChunkOutcome {
  readonly games: number;
  readonly plies: number;
  readonly problems: readonly LocatedProblem[];
  /** The chunk, if it may hold chapters of a repertoire. */
  readonly excerpt?: Excerpt;
}

/** Must be given every chunk, in order. */
export class FileCheck {
  private origin: LineColumn = FILE_START;
  private finder?: CopyFinder;

  /** The lines of a base are its games. */
  constructor(private readonly isBase: boolean) {}

  passOver({ text }: Excerpt): void {
    this.origin = endOf({ text, origin: this.origin });
  }

  add(chunk: Excerpt | undefined, found: JobOutcome): ChunkOutcome {
    const { origin } = this;
    const problems = found.problems.map((problem) => ({
      ...problem,
      line: origin.line + problem.line,
      column: problem.line === 1 ? origin.column + problem.column : problem.column,
    }));
    const all = inTextOrder(this.copiesIn(found).concat(problems));
    this.origin = placeIn(origin, found.extent);
    const excerpt = chunk && found.mayHoldChapters ? { ...chunk, origin } : undefined;
    return { games: found.games, plies: found.plies, problems: all, excerpt };
  }

  private copiesIn({ fingerprints, starts }: JobOutcome): LocatedProblem[] {
    const copies: LocatedProblem[] = [];
    for (let game = 0; game < starts.length; game++) {
      const { line, column } = placeIn(this.origin, starts[game]);
      const copy = (this.finder ??= new CopyFinder()).add(fingerprints, game, line + 1);
      if (!copy) continue;
      const atLine = copyMessage(copy, copy.place);
      const message = this.isBase ? atLine.replace(/(the game of )?line/, 'game') : atLine;
      copies.push({ line: line + 1, column: column + 1, severity: 'warning', code: DUPLICATE_GAME, message });
    }
    return copies;
  }
}
