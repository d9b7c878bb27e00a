// Files and folders of games as one database.
import { resolve } from 'node:path';
import { Explorer, readExploration } from '../core/database/explorer';
import { asPgn } from '../core/database/extraction';
import { readQuery, subjectOf } from '../core/database/filters';
import { gamesWith } from '../core/database/flags';
import { resultOf } from '../core/database/rows';
import { gameNumberOf, originOf, spanOf, type IndexSegment } from '../core/database/segment';
import { countSelected } from '../core/database/selection';
import { selectorFor, type Selector } from '../core/database/selector';
import { MOST_BYTES_HELD } from '../core/database/table';
import { FileLister } from '../node/database/files';
import { indexFiles, type IndexerOptions } from '../node/database/indexer';
import { selectedRuns, type FileRun, type SelectedRun } from '../node/database/selection';
import { GameTexts } from '../node/database/texts';
import { MOST_THREADS } from '../node/pool';
import type { Database, DatabaseOptions, Exploration, FoundGame } from './databaseTypes';
import type { Filters } from './filters';
import { checkEncoding, gamesIn } from './games';
import { listFilters, wrongCall } from './readFilters';

interface Held {
  readonly version?: string;
  readonly runs: readonly IndexSegment[];
  readonly bytes: number;
}

function listerFor(filters: Filters): Selector {
  const query = readQuery(listFilters(filters));
  if ('reason' in query) throw wrongCall(query);
  return selectorFor(query, 'listing');
}

class OpenDatabase implements Database {
  private readonly lister = new FileLister();
  /** By path. What does not fit is read from the cache at each call. */
  private held?: Map<string, Held> = new Map();

  constructor(
    private readonly paths: readonly string[],
    private readonly settings: IndexerOptions,
  ) {}

  async explore(filters: Filters = {}): Promise<Exploration> {
    const asked = readExploration(listFilters(filters));
    if ('reason' in asked) throw wrongCall(asked);
    const { pattern, query } = asked;
    const explorer = new Explorer(pattern, subjectOf(query));
    const selector = selectorFor(query, filters.countCopies ? 'countingCopies' : 'counting');
    for await (const run of this.selected(selector)) explorer.add(run);
    return explorer.result();
  }

  async count(filters: Filters = {}): Promise<number> {
    let count = 0;
    for await (const { flags } of this.selected(listerFor(filters))) count += countSelected(flags);
    return count;
  }

  async *find(filters: Filters = {}): AsyncGenerator<FoundGame, void, undefined> {
    const { options, encoding } = this.settings;
    let texts: GameTexts | undefined;
    try {
      for await (const run of this.selected(listerFor(filters))) {
        const { file } = run;
        if (texts?.file !== file) {
          await texts?.close();
          texts = new GameTexts(file, encoding);
        }
        for (const game of gamesWith(run.flags)) {
          const [text, origin] = [await texts.textOf(run, game), originOf(run, game)];
          const { id } = file.language;
          const pgn = id === 'pgn' ? text : asPgn(id, text, options, resultOf(run.table, game));
          const [tree] = gamesIn({ text: pgn, origin }, spanOf(run, game).start);
          yield Object.assign(tree, {
            path: file.path,
            line: origin.line + 1,
            number: gameNumberOf(run, game),
          });
        }
      }
    } finally {
      await texts?.close();
    }
  }

  async close(): Promise<void> {
    this.held = undefined;
  }

  private selected(selector: Selector): AsyncGenerator<SelectedRun> {
    return selectedRuns(
      { first: this.contents(), again: () => this.contents(), room: MOST_BYTES_HELD },
      selector,
    );
  }

  /** The tables of the files as they are now, in order. */
  private async *contents(): AsyncGenerator<FileRun> {
    const { held } = this;
    if (!held) throw new Error('The database is closed');
    const failures: unknown[] = [];
    const files = await this.lister.list(this.paths, (error) => failures.push(error));
    if (failures.length > 0) throw failures[0];
    const versions = new Map(files.map(({ path, stamp }) => [path, stamp?.version]));
    for (const [path, { version }] of held) if (versions.get(path) !== version) held.delete(path);
    // Another call may change what is held meanwhile.
    const known = new Map(held);
    const unknown = files.filter(({ path }) => !known.has(path));
    const steps = indexFiles(unknown, this.settings);
    let room = MOST_BYTES_HELD - [...known.values()].reduce((sum, { bytes }) => sum + bytes, 0);
    try {
      for (const file of files) {
        const whole = known.get(file.path);
        if (whole) {
          for (const run of whole.runs) yield { file, ...run };
          continue;
        }
        const runs: IndexSegment[] = [];
        let bytes = 0;
        for (let step = await steps.next(); !step.done; step = await steps.next()) {
          const { value } = step;
          if (!value.run && value.error) throw value.error;
          if (!value.run) break;
          if ((bytes += value.run.table.bytes) <= room) runs.push(value.run);
          yield { file, ...value.run };
        }
        if (bytes > room) continue;
        held.set(file.path, { version: file.stamp?.version, runs, bytes });
        room -= bytes;
      }
    } finally {
      await steps.return(undefined);
    }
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
  const { encoding, rules, lenient, jobs } = options;
  await checkEncoding(encoding);
  if (rules !== undefined && rules !== 'basic' && rules !== 'full')
    throw new TypeError("rules must be 'basic' or 'full'");
  if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_THREADS))
    throw new TypeError(`jobs must be a whole number from 1 to ${MOST_THREADS}`);
  const settings = { options: { forcedRules: rules, lenient }, encoding, threads: jobs };
  const database = new OpenDatabase(
    list.map((path) => resolve(path)),
    settings,
  );
  await database.count();
  return database;
}
