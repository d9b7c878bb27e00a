// What `in-repertoire` means in the search box: a repertoire's name, or a file or folder of the database.
import { LRUCache } from 'vscode-jsonrpc';
import { URI } from 'vscode-uri';
import { treesOf } from '../../core/chess/convert/trees';
import { REPERTOIRE_TAG } from '../../core/chess/pgn/tags/repertoireTag';
import type { Condition, Filter } from '../../core/database/filters/types';
import { chessLanguageWithId } from '../../core/database/indexing';
import type { GameTable } from '../../core/database/table';
import type { Refusal } from '../../core/language/contract';
import { ChapterCollector } from '../../core/repertoire/collector';
import { modelGamesOf, withRepertoires } from '../../core/repertoire/modelGames';
import { readRepertoireName } from '../../core/repertoire/repertoire';
import { chapterGamesOf } from '../../core/repertoire/replies';
import { t } from '../../core/text/l10n';
import { quoted } from '../../core/text/printable';
import { memo, sameOrNew } from '../../core/work/memo';
import type { Work } from '../../core/work/work';
import type { FileSegment } from '../snapshot/fileSource';
import type { WorkspaceDatabase } from './database';

/** More than this is a collection of games that was named by mistake. */
const MOST_CHAPTERS = 10_000;

/** By game, the name of each chapter's repertoire. */
const chapterNamesIn = memo((table: GameTable) => {
  const games = chapterGamesOf(table);
  const tags = games.length > 0 ? table.tagColumn(REPERTOIRE_TAG) : [];
  return new Map(games.map((game) => [game, readRepertoireName(table.textOf(tags[game]))?.name ?? '']));
});

/** Gives the games of a segment that a text names. */
type Choice = (segment: FileSegment) => number[];

/** `black` also stands for `black blitz`, unless a repertoire has just that name. A path may leave out its start. */
function choiceFor(text: string, segments: readonly FileSegment[]): Choice | Refusal {
  const known = [...new Set(segments.flatMap(({ table }) => [...chapterNamesIn(table).values()]))];
  const asked = readRepertoireName(text)?.name ?? '';
  const names = known.includes(asked) ? [asked] : known.filter((name) => name.startsWith(`${asked} `));
  if (names.length > 0)
    return ({ table }) =>
      [...chapterNamesIn(table)].flatMap(([game, name]) => (names.includes(name) ? game : []));
  const path = text
    .trim()
    .toLowerCase()
    .replaceAll('\\', '/')
    .replace(/^\.?\/|\/$/g, '');
  const isNamed = ({ uri }: FileSegment): boolean =>
    `${URI.parse(uri).path.toLowerCase()}/`.includes(`/${path}/`);
  if (segments.some(isNamed))
    return (segment) =>
      isNamed(segment) ? Array.from({ length: segment.table.count }, (_, game) => game) : [];
  const missing = t('{0} is no repertoire, and no file or folder of the database.', quoted(text));
  const existing =
    known.length > 0 ? [t('The repertoires are {0}.', known.sort().map(quoted).join(', '))] : [];
  return { refusal: [missing, ...existing].join(' ') };
}

function* addChapter(
  chapters: ChapterCollector,
  segment: FileSegment,
  text: string,
): Work<string | undefined> {
  for (const { tree } of treesOf(chessLanguageWithId(segment.language), text, segment.options)) {
    const refusal = tree && chapters.add(segment.uri, tree);
    if (refusal) return refusal;
    yield;
  }
  return undefined;
}

interface ChosenGames {
  readonly segment: FileSegment;
  readonly games: readonly number[];
}

async function read(
  database: WorkspaceDatabase,
  chosen: readonly ChosenGames[],
): Promise<Condition | Refusal> {
  if (chosen.reduce((sum, { games }) => sum + games.length, 0) > MOST_CHAPTERS)
    return { refusal: t('a repertoire has at most {0} chapters', MOST_CHAPTERS) };
  const chapters = new ChapterCollector('either');
  const reader = database.texts();
  try {
    for (const { segment, games } of chosen) {
      for (const game of games) {
        const refusal = await database.run(
          addChapter(chapters, segment, await reader.textOf({ segment, game })),
        );
        if (refusal) return { refusal };
      }
    }
  } finally {
    await reader.close();
  }
  const { all } = chapters;
  if (all.length === 0) return { refusal: t('the repertoire has no move') };
  const isModelGame = modelGamesOf(all);
  // In a file with no Repertoire tag every game is a chapter, and would find itself.
  const own = new Set(
    chosen.flatMap(({ segment }) => (chapters.isUntagged(segment.uri) ? segment.table : [])),
  );
  return (table) => (own.has(table) ? () => false : isModelGame(table));
}

/** The test stays the same for as long as the chapters do, so what it has selected is found again. */
const lastRead = new LRUCache<string, { tables: readonly GameTable[]; condition: Condition }>(4);

async function conditionFor(
  database: WorkspaceDatabase,
  texts: readonly string[],
): Promise<Condition | Refusal> {
  const choices: Choice[] = [];
  for (const text of texts) {
    const choice = choiceFor(text, database.segments);
    if ('refusal' in choice) return choice;
    choices.push(choice);
  }
  const chosen = database.segments.flatMap((segment) => {
    const games = [...new Set(choices.flatMap((choice) => choice(segment)))].sort((a, b) => a - b);
    return games.length > 0 ? { segment, games } : [];
  });
  const tables = chosen.map(({ segment }) => segment.table);
  const key = JSON.stringify([texts, chosen.map(({ games }) => games.length)]);
  const last = lastRead.get(key);
  if (last && sameOrNew(tables, last.tables) === last.tables) return last.condition;
  const condition = await read(database, chosen);
  if (!('refusal' in condition)) lastRead.set(key, { tables, condition });
  return condition;
}

export async function withNamedRepertoires(
  filters: readonly Filter[],
  database: WorkspaceDatabase,
): Promise<Filter[] | Refusal> {
  const loaded = await withRepertoires(filters, (texts) => conditionFor(database, texts));
  return 'refusal' in loaded ? { refusal: `in-repertoire: ${loaded.refusal}` } : loaded;
}
