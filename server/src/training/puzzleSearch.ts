// A search for puzzles, in the whole database or in one file.
import { filtersOf, readFilters, termsIn } from '../../../core/database/searchBox';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import { quoted } from '../../../core/text/printable';
import type { TrainingProgress } from '../../../core/training/progress';
import { themesIn, withPuzzleWords } from '../../../core/training/puzzleSearch';
import type { IndexedFile } from '../../../workspace/database/fileIndex';
import { SearchNotes } from '../../../workspace/questions/search';
import { uriName } from '../../../workspace/snapshot/uris';
import { indexedFileAt, leaveFile, withShortName } from '../database/oneFile';
import { startSearch, type StartedSearch } from '../database/search';
import type { Context } from '../lsp/server';
import type { PuzzleSearchSubject } from '../protocol/training';
import type { Material } from './material';
import { findPuzzles, type FoundPuzzles } from './puzzleCards';

async function searchFor(
  { search, isShort, file }: PuzzleSearchSubject,
  context: Context,
): Promise<StartedSearch | Refusal> {
  if (!isShort) return startSearch(context, 'whole', { search, file });
  // With a space after it, the last word is not taken for an unfinished one.
  const written = termsIn(`${search} `);
  if ('refusal' in written) return written;
  const started = await startSearch(context, 'whole', { search: '', file });
  if ('refusal' in started) return started;
  const { database } = started;
  const terms = withPuzzleWords(
    written,
    await database.run(themesIn(database.segments.map(({ table }) => table))),
  );
  const query = 'refusal' in terms ? terms : readFilters(filtersOf(terms));
  return 'refusal' in query ? query : { database, query };
}

/** Of the files that the puzzles are from, and of lists that gave nothing at all. Other files are of no concern here. */
function faultsOf(
  { sources, problems }: FoundPuzzles,
  { file }: PuzzleSearchSubject,
  context: Context,
): string[] {
  const all = context.indexedFiles();
  const only = file && indexedFileAt(file, context);
  const matters = (each: IndexedFile): boolean =>
    only
      ? each === only
      : sources.has(each.file.uri) || (!!each.file.isPositionList && each.segments.length === 0);
  const lists = all.filter(({ isHeldInPart }) => isHeldInPart);
  return [
    ...all.filter(matters).flatMap(({ problem, file }) => (problem ? withShortName(problem, file.uri) : [])),
    ...problems.map((problem) => lists.reduce((text, { file }) => withShortName(text, file.uri), problem)),
  ];
}

async function whyNone(
  { database, query }: StartedSearch,
  { search, file }: PuzzleSearchSubject,
): Promise<string[]> {
  if (search.trim() === '')
    return [
      file
        ? t('{0} has no position with a move to find.', uriName(file))
        : t("The workspace has no puzzle. Add lichess's puzzle file, an EPD file, or games with a FEN tag."),
    ];
  const notes = new SearchNotes(query, true);
  for await (const segment of database.select(query, 'listing')) notes.add(segment);
  return [t('No puzzle fits {0}.', quoted(search.trim())), ...notes.sentences()];
}

export async function searchedPuzzles(
  subject: PuzzleSearchSubject,
  progress: TrainingProgress,
  now: number,
  context: Context,
): Promise<Material | Refusal> {
  const { search, file } = subject;
  try {
    const started = await searchFor(subject, context);
    if ('refusal' in started) return started;
    const found = await findPuzzles(started, progress, now, context);
    const { cards, isCapped } = found;
    const notes = faultsOf(found, subject, context);
    if (cards.length === 0) return { refusal: [...(await whyNone(started, subject)), ...notes].join(' ') };
    const name = search.trim() || (file && uriName(file));
    return { title: name ? t('Puzzles: {0}', name) : t('Puzzles'), cards, isCapped, notes };
  } finally {
    if (file) leaveFile(file, context);
  }
}
