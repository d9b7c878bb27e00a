// One base, on disk or in an archive. It gathers the records of games into batches, and decodes no move.
import { BatchBuilder, type Entities, type GameBatch } from '../../core/chess/chessbase/batch';
import { Damage, bigEndian, orDamage } from '../../core/chess/chessbase/bytes';
import { readAnnotator, readPlayer, readSource, readTeam } from '../../core/chess/chessbase/entities';
import { readTitle, readTournament } from '../../core/chess/chessbase/entities';
import { HEADER_BYTES, readHeader } from '../../core/chess/chessbase/header';
import type { Charset } from '../../core/chess/chessbase/text';
import { EntityFile } from './entityFile';
import { MEGABYTE, PagedFile, type Pages } from './pagedFile';
import { EXTENSION, ExtensionFile, NO_EXTENSION, annotationsAt, linkIn, movesAt, offsetIn } from './records';

/** Games are stored in their order, but they refer to names all over the other files. */
const KEPT_OF_GAMES = MEGABYTE;
const KEPT_OF_NAMES = 48 * MEGABYTE;
/** A batch ends once it holds this much. */
const BATCH_BYTES = MEGABYTE / 2;
/** Room for damaged records, which may claim a part of others. */
const SPARE_BYTES = 64 * MEGABYTE;

const SIDES = ['whiteTeam', 'blackTeam'] as const;

export interface BaseFiles {
  /** Without an extension. */
  readonly name: string;
  open(extension: string): Pages | undefined;
}

type EntityFiles = {
  readonly [Kind in keyof Entities]: Entities[Kind] extends Map<number, infer Entity>
    ? EntityFile<Entity>
    : never;
};

export class Base {
  /** Of its records. Not each is a game. */
  readonly count: number;
  private readonly headers: PagedFile;
  private readonly moves: PagedFile;
  private readonly annotations?: PagedFile;
  private readonly entities: EntityFiles;
  private readonly extensions?: ExtensionFile;
  /** Only a file's first fault is told, with the next batch. */
  private readonly faulty = new Set<string>();
  private fileFaults = new Map<string, string>();
  private bytesLeft: number;

  /** `before` is the number of records in the bases before it in an archive. */
  constructor(
    private readonly files: BaseFiles,
    private readonly charset: Charset,
    readonly before: number,
  ) {
    this.headers = this.required('cbh', 'the list of games');
    const header = this.headers.size < HEADER_BYTES ? undefined : this.headers.read(0, HEADER_BYTES);
    if (!header || bigEndian(header, 3, 2) !== HEADER_BYTES)
      throw new Damage(`${this.headers.name} does not start as a ChessBase base does`);
    this.count = Math.floor(this.headers.size / HEADER_BYTES) - 1;
    const listed = bigEndian(header, 6, 4) - 1;
    if (listed > this.count) this.fault('cbh', `it is cut short, after ${this.count} of its ${listed} games`);
    this.moves = this.required('cbg', 'the moves');
    this.annotations = this.open('cba', KEPT_OF_GAMES);
    this.bytesLeft = this.moves.size + (this.annotations?.size ?? 0) + SPARE_BYTES;
    const extensions = this.open('cbj', KEPT_OF_GAMES);
    this.extensions = extensions && new ExtensionFile(extensions);
    this.entities = {
      players: this.entityFile('cbp', 'players', readPlayer),
      tournaments: this.entityFile('cbt', 'tournaments', readTournament),
      annotators: this.entityFile('cbc', 'annotators', readAnnotator),
      sources: this.entityFile('cbs', 'sources', readSource),
      teams: this.entityFile('cbe', 'teams', readTeam),
      titles: this.entityFile('cbl', 'titles', readTitle),
    };
  }

  /** From the record with that index on. It has fewer than `most` at the base's end, and where games are long. */
  batch(from: number, most: number): GameBatch {
    const end = Math.min(from + most, this.count);
    const batch = new BatchBuilder(end - from);
    for (let index = from; index < end && batch.size < BATCH_BYTES; index++) {
      const fault = orDamage(() => this.gather(index, batch));
      batch.endRecord(fault?.message);
    }
    // Otherwise a small file could have us decode one huge record millions of times.
    if ((this.bytesLeft -= batch.size) < 0) throw new Damage(`the games of ${this.headers.name} overlap`);
    const { fileFaults } = this;
    this.fileFaults = new Map();
    return batch.finish(this.before + from + 1, fileFaults);
  }

  private gather(index: number, batch: BatchBuilder): undefined {
    const header = batch.addHeader(this.headerAt(index));
    if (header.kind !== 'game') return;
    const extension = this.extensionOf(index);
    const offset = offsetIn(this.moves, header.moves, extension, EXTENSION.moves);
    batch.addMoves(movesAt(this.moves, offset, () => this.roomAfter(index, header.moves)));
    const { players, tournaments, annotators, sources, teams, titles } = this.entities;
    const { entities } = batch;
    players.copy(header.white, entities.players);
    players.copy(header.black, entities.players);
    tournaments.copy(header.tournament, entities.tournaments);
    annotators.copy(header.annotator, entities.annotators);
    sources.copy(header.source, entities.sources);
    for (const side of SIDES) {
      const team = batch.link(side, linkIn(extension, EXTENSION[side]));
      if (team >= 0) teams.copy(team, entities.teams);
    }
    // Title 0 is the empty one.
    const title = batch.link('title', linkIn(extension, EXTENSION.title));
    if (title > 0) titles.copy(title, entities.titles);
    if (header.annotations !== 0) this.gatherAnnotations(index, header.annotations, extension, batch);
  }

  private headerAt(index: number): Uint8Array {
    return this.headers.read((index + 1) * HEADER_BYTES, HEADER_BYTES);
  }

  /** From a game's moves to the next record's, or Infinity if that does not tell. */
  private roomAfter(index: number, offset: number): number {
    const next = orDamage(() => readHeader(this.headerAt(index + 1), 0).moves);
    return next instanceof Damage || next <= offset ? Infinity : next - offset;
  }

  private gatherAnnotations(index: number, low: number, extension: Uint8Array, batch: BatchBuilder): void {
    const file = this.annotations;
    if (!file) return this.fault('cba', 'it is missing, so games lack their annotations');
    const record = orDamage(() =>
      annotationsAt(file, offsetIn(file, low, extension, EXTENSION.annotations), index + 1),
    );
    if (record instanceof Damage) throw new Damage(`it lacks its annotations, as ${record.message}`);
    batch.addAnnotations(record);
  }

  private extensionOf(index: number): Uint8Array {
    const { extensions } = this;
    const extension = extensions ? orDamage(() => extensions.recordOf(index)) : NO_EXTENSION;
    if (!(extension instanceof Damage)) return extension;
    this.fault('cbj', 'it is damaged or cut short, so games may lack their teams');
    return NO_EXTENSION;
  }

  private entityFile<Entity>(
    extension: string,
    what: string,
    read: (record: Uint8Array, charset: Charset) => Entity,
  ): EntityFile<Entity> {
    return new EntityFile(
      this.open(extension, KEPT_OF_NAMES),
      (record) => read(record, this.charset),
      (cause) => this.fault(extension, `${cause}, so games lack their ${what}`),
    );
  }

  private open(extension: string, keptBytes: number): PagedFile | undefined {
    const pages = this.files.open(extension);
    return pages && new PagedFile(`${this.files.name}.${extension}`, pages, keptBytes);
  }

  private required(extension: string, what: string): PagedFile {
    const file = this.open(extension, KEPT_OF_GAMES);
    if (!file) throw new Damage(`${this.files.name}.${extension}, which holds ${what}, is missing`);
    return file;
  }

  private fault(extension: string, cause: string): void {
    if (!this.faulty.has(extension)) this.fileFaults.set(`${this.files.name}.${extension}`, cause);
    this.faulty.add(extension);
  }
}
