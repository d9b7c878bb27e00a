// Of the puzzles that a query selects: all that are due, and the first that are new. Only those are read.
import { treesOf } from '../../../core/chess/convert/trees';
import { gamesWith } from '../../../core/database/flags';
import { chessLanguageWithId, indexGames } from '../../../core/database/indexing';
import { mayBePuzzle } from '../../../core/database/rows';
import { segmentAfter } from '../../../core/database/segment';
import { FIRST_SET_UP, GameTable } from '../../../core/database/table';
import type { TrainingProgress } from '../../../core/training/progress';
import { cardKey, puzzleCard, puzzlePositionsOf } from '../../../core/training/puzzles';
import { CARDS_PER_STEP, MOST_NEW, type Card } from '../../../core/training/selection';
import type { Work } from '../../../core/work/work';
import type { SelectedSegment, WorkspaceDatabase } from '../../../workspace/database/database';
import type { FileSegment } from '../../../workspace/snapshot/fileSource';
import type { StartedSearch } from '../database/search';
import type { Context } from '../lsp/server';

const MOST_NEW_TAKEN = 50;
const GAMES_PER_STEP = 512;

export interface FoundPuzzles {
  readonly cards: readonly Card[];
  readonly isCapped: boolean;
  /** The addresses of the files that they are from. */
  readonly sources: ReadonlySet<string>;
  /** What went wrong in the part of a file that the editor does not hold. */
  readonly problems: readonly string[];
}

function* duePositions(progress: TrainingProgress, now: number): Work<Set<string>> {
  const due = new Set<string>();
  let seen = 0;
  for (const position of progress.positions()) {
    if (progress.isDue(position, now)) due.add(position);
    if (++seen % CARDS_PER_STEP === 0) yield;
  }
  return due;
}

function* segmentOf(puzzles: readonly string[]): Work<FileSegment> {
  const texts = puzzles.map((pgn) => `${pgn}\n\n`);
  const text = texts.join('');
  const table = new GameTable(yield* indexGames({ language: 'pgn', options: {}, texts }));
  return { ...segmentAfter(undefined, table), uri: '', language: 'pgn', options: {}, text: () => text };
}

class CardTaker {
  readonly cards = new Map<string, Card>();
  readonly sources = new Set<string>();
  fresh = 0;
  isCapped = false;

  constructor(
    readonly texts: ReturnType<WorkspaceDatabase['texts']>,
    private readonly progress: TrainingProgress,
    private readonly due: ReadonlySet<string>,
    private readonly longLists: ReadonlySet<string>,
    private readonly context: Context,
  ) {}

  get isDone(): boolean {
    return this.isCapped && this.due.size === 0;
  }

  /** Once there are enough new ones, the table alone says which are worth reading. */
  async takeFrom(segment: SelectedSegment): Promise<void> {
    const { table, flags } = segment;
    if (table.columns.start.every((start) => start < FIRST_SET_UP)) return;
    for (const [count, game] of [...gamesWith(flags)].entries()) {
      if (count % GAMES_PER_STEP === 0) await this.context.task.pause();
      if (!mayBePuzzle(table, game)) continue;
      const positions = puzzlePositionsOf(table, game);
      if (this.longLists.has(segment.uri) && this.isTakenFromLog(positions[0])) continue;
      if (!this.isCapped || positions.some((position) => this.due.has(position)))
        await this.take(segment, game);
    }
  }

  private isTakenFromLog(position: string): boolean {
    return this.due.has(position) && this.progress.textsOf(position).length > 0;
  }

  private async take(segment: SelectedSegment, game: number): Promise<void> {
    const { cards, progress } = this;
    const pgn = await this.texts.textOf({ segment, game });
    const [read] = treesOf(chessLanguageWithId(segment.language), pgn, segment.options);
    const card = read?.tree && puzzleCard(read.tree);
    await this.context.task.pause();
    if (!card || cards.has(cardKey(card))) return;
    if (progress.dueTime(card.position, card.moves) === undefined) {
      this.isCapped = this.fresh === MOST_NEW_TAKEN;
      if (this.isCapped) return;
      this.fresh++;
    }
    const isToBeLogged = this.longLists.has(segment.uri) && progress.textsOf(card.position).length === 0;
    cards.set(cardKey(card), isToBeLogged ? { ...card, task: () => ({ ...card.task(), pgn }) } : card);
    this.sources.add(segment.uri);
  }
}

/** New puzzles are in the database's order. Due ones of a list that is held in part come from the log, and not the file. */
export async function findPuzzles(
  { database, query }: StartedSearch,
  progress: TrainingProgress,
  now: number,
  context: Context,
): Promise<FoundPuzzles> {
  const searched = new Set(database.segments.map(({ uri }) => uri));
  const longLists = new Set(
    context
      .indexedFiles()
      .flatMap(({ file, isHeldInPart }) => (isHeldInPart && searched.has(file.uri) ? file.uri : [])),
  );
  const due = await database.run(duePositions(progress, now));
  const taker = new CardTaker(database.texts(), progress, due, longLists, context);
  const problems: string[] = [];
  async function* segments(): AsyncGenerator<SelectedSegment> {
    if (longLists.size > 0) {
      const logged = await database.run(
        segmentOf([...due].flatMap((position) => progress.textsOf(position))),
      );
      yield* database.only([logged]).select(query, 'listing');
    }
    yield* database.select(query, 'listing');
    // Beyond what the editor holds, a rare puzzle may take seconds to find. So one session's worth is enough.
    taker.isCapped ||= longLists.size > 0 && taker.fresh >= MOST_NEW;
    if (taker.isCapped) return;
    for await (const segment of database.selectUnheld(query, (problem) => problems.push(problem))) {
      yield segment;
      taker.isCapped ||= taker.fresh >= MOST_NEW;
      if (taker.isCapped) return;
    }
  }
  try {
    for await (const segment of segments()) {
      await taker.takeFrom(segment);
      if (taker.isDone) break;
    }
  } finally {
    await taker.texts.close();
  }
  return { cards: [...taker.cards.values()], isCapped: taker.isCapped, sources: taker.sources, problems };
}
