// Files and folders of games as one database.
import { resolve } from 'node:path';
import { readExploration } from '../core/database/explorer';
import { asPgn } from '../core/database/extraction';
import { readQuery } from '../core/database/filters/query';
import type { Filter, Query } from '../core/database/filters/types';
import { resultOf } from '../core/database/rows';
import { gameNumberOf, originOf, spanOf } from '../core/database/segment';
import { withRepertoires } from '../core/repertoire/modelGames';
import { FileLister } from '../node/database/files';
import type { IndexerOptions } from '../node/database/indexer';
import { DamagedGames, PassedOver } from '../node/files/failure';
import { MOST_THREADS } from '../node/pool';
import { DiskCollection } from '../workspace/disk/diskCollection';
import { explorePosition } from '../workspace/questions/explore';
import { countGames, findGames } from '../workspace/questions/search';
import type { Database, DatabaseOptions, Exploration, FoundGame } from './databaseTypes';
import { checkEncoding } from './encoding';
import type { Filters } from './filters';
import { gamesIn } from './games';
import { listFilters, wrongCall } from './readFilters';
import { modelGamesIn } from './repertoire';
import { emitWarning } from './warnings';

function queryOf(filters: readonly Filter[]): Query {
  const query = readQuery(filters);
  if ('reason' in query) throw wrongCall(query);
  return query;
}

class OpenDatabase implements Database {
  private collection?: DiskCollection;
  private readonly warn: (message: string) => void;

  constructor(
    paths: readonly string[],
    private readonly settings: IndexerOptions,
    onWarning: (message: string) => void,
  ) {
    const said = new Set<string>();
    this.warn = (message) => {
      if (!said.has(message)) onWarning(message);
      said.add(message);
    };
    // A few damaged games, or a stray file of another program's, must not make all the rest unusable.
    const fail = (error: unknown): void => {
      if (error instanceof DamagedGames || error instanceof PassedOver) this.warn(error.message);
      else throw error;
    };
    const lister = new FileLister();
    this.collection = new DiskCollection({
      ...settings,
      async list() {
        const failures: unknown[] = [];
        const files = await lister.list(paths, (error) => failures.push(error));
        failures.forEach(fail);
        return files;
      },
      onStep: (step) => {
        if (step.kind === 'end' && step.leftOut) this.warn(step.leftOut);
        if (step.kind === 'end' && step.error) fail(step.error);
      },
      isKept: true,
    });
  }

  async explore(filters: Filters = {}): Promise<Exploration> {
    const asked = readExploration(await this.loaded(filters));
    if ('reason' in asked) throw wrongCall(asked);
    return (await explorePosition(this.games, { ...asked, countsCopies: filters.countCopies })).result();
  }

  async count(filters: Filters = {}): Promise<number> {
    return countGames(this.games, queryOf(await this.loaded(filters)));
  }

  async *find(filters: Filters = {}): AsyncGenerator<FoundGame, void, undefined> {
    const texts = this.games.texts();
    try {
      for await (const hit of findGames(this.games, queryOf(await this.loaded(filters)))) {
        const { segment, game } = hit;
        const { path, language } = segment.file;
        const text = await texts.textOf(hit);
        const pgn =
          language.id === 'pgn'
            ? text
            : asPgn(language.id, text, this.settings.options, resultOf(segment.table, game));
        const origin = originOf(segment, game);
        const [tree] = gamesIn({ text: pgn, origin }, spanOf(segment, game).start);
        yield Object.assign(tree, { path, line: origin.line + 1, number: gameNumberOf(segment, game) });
      }
    } finally {
      await texts.close();
    }
  }

  async close(): Promise<void> {
    this.collection = undefined;
  }

  private loaded(filters: Filters): Promise<Filter[]> {
    return withRepertoires<never>(listFilters(filters), (paths) =>
      modelGamesIn(paths, this.settings, this.warn),
    );
  }

  private get games(): DiskCollection {
    if (!this.collection) throw new Error('The database is closed');
    return this.collection;
  }
}

/** Resolves once the files are indexed. */
export async function openDatabase(
  paths: string | readonly string[],
  options: DatabaseOptions = {},
): Promise<Database> {
  const list: unknown[] = [paths].flat();
  if (!list.every((path) => typeof path === 'string'))
    throw new TypeError('openDatabase takes a list of paths');
  const { encoding, rules, lenient, jobs, onWarning = emitWarning } = options;
  await checkEncoding(encoding);
  if (rules !== undefined && rules !== 'basic' && rules !== 'full')
    throw new TypeError("rules must be 'basic' or 'full'");
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_THREADS))
    throw new TypeError(`jobs must be a whole number from 1 to ${MOST_THREADS}`);
  const settings = { options: { forcedRules: rules, lenient }, encoding, threads: jobs };
  const database = new OpenDatabase(
    list.map((path) => resolve(path)),
    settings,
    onWarning,
  );
  await database.count();
  return database;
}
