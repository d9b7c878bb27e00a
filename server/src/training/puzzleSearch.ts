// The puzzles that a search finds in the database. It reads only until a session has enough.
import { treesOf } from '../../../core/chess/convert/trees';
import type { Query } from '../../../core/database/filters/types';
import { gamesWith } from '../../../core/database/flags';
import { chessLanguageWithId } from '../../../core/database/indexing';
import { mayBePuzzle } from '../../../core/database/rows';
import { filtersOf, readFilters, termsIn } from '../../../core/database/searchBox';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { quoted } from '../../../core/text/printable';
import type { TrainingProgress } from '../../../core/training/progress';
import { themesIn, withPuzzleWords } from '../../../core/training/puzzleSearch';
import { cardKey, puzzleCard } from '../../../core/training/puzzles';
import { MOST_NEW, type Card } from '../../../core/training/selection';
import type { SelectedSegment, WorkspaceDatabase } from '../../../workspace/database/database';
import { startSearch, type StartedSearch } from '../database/search';
import type { Context } from '../lsp/server';
import type { PuzzleSearchSubject } from '../protocol/training';
import type { Material } from './material';

const MOST_NEW_TAKEN = 50;

async function searchFor(
  { search, isShort }: PuzzleSearchSubject,
  context: Context,
): Promise<StartedSearch | Refusal> {
  if (!isShort) return startSearch(context, 'whole', { search });
  // With a space after it, the last word is not taken for an unfinished one.
  const written = termsIn(`${search} `);
  if ('refusal' in written) return written;
  const started = await startSearch(context, 'whole', { search: '' });
  if ('refusal' in started) return started;
  const { database } = started;
  const terms = withPuzzleWords(
    written,
    await database.run(themesIn(database.segments.map(({ table }) => table))),
  );
  const query = 'refusal' in terms ? terms : readFilters(filtersOf(terms));
  return 'refusal' in query ? query : { database, query };
}

/** New puzzles are asked in the database's order, so those that this search has asked before come first. */
async function takeCards(
  { database, query }: StartedSearch,
  progress: TrainingProgress,
  { task }: Context,
): Promise<Omit<Material, 'title'>> {
  const cards = new Map<string, Card>();
  const notes: string[] = [];
  const texts = database.texts();
  let fresh = 0;
  async function* segments(): AsyncGenerator<SelectedSegment> {
    yield* database.select(query, 'listing');
    // Beyond what the editor holds, a rare puzzle may take seconds to find. So one session's worth is enough.
    if (fresh >= MOST_NEW) return;
    for await (const segment of database.selectUnheld(query, (problem) => notes.push(problem))) {
      yield segment;
      if (fresh >= MOST_NEW) return;
    }
  }
  try {
    for await (const segment of segments()) {
      for (const game of gamesWith(segment.flags)) {
        if (fresh === MOST_NEW_TAKEN) break;
        if (!mayBePuzzle(segment.table, game)) continue;
        const text = await texts.textOf({ segment, game });
        const [read] = treesOf(chessLanguageWithId(segment.language), text, segment.options);
        const card = read?.tree && puzzleCard(read.tree);
        await task.pause();
        if (!card || cards.has(cardKey(card))) continue;
        cards.set(cardKey(card), card);
        if (progress.dueTime(card.position, card.moves) === undefined) fresh++;
      }
      if (fresh === MOST_NEW_TAKEN) break;
    }
  } finally {
    await texts.close();
  }
  return { cards: [...cards.values()], notes };
}

async function whyNone(database: WorkspaceDatabase, query: Query, search: string): Promise<Refusal> {
  const { remarks } = await database.coverageOf(query, 'listing', 0);
  const none = search.trim()
    ? t('No puzzle fits {0}.', quoted(search.trim()))
    : t("The workspace has no puzzle. Add lichess's puzzle file, an EPD file, or games with a FEN tag.");
  return { refusal: [none, ...remarks].join(' ') };
}

export async function searchedPuzzles(
  subject: PuzzleSearchSubject,
  progress: TrainingProgress,
  context: Context,
): Promise<Material | Refusal> {
  const started = await searchFor(subject, context);
  if ('refusal' in started) return started;
  const { cards, notes } = await takeCards(started, progress, context);
  if (cards.length === 0) return whyNone(started.database, started.query, subject.search);
  const search = subject.search.trim();
  const title = search ? t('Puzzles: {0}', search) : t('Puzzles');
  return { title, cards, notes: [...new Set([...started.database.coverage.remarks, ...notes])] };
}
