// The columns of a table or a block, as one record of the cache. Each is read when it is first asked for.
import type { Column, Storage } from '../../core/database/table';
import { pagedLength, readPages, writePages } from './pages';

/** Enough for all that the explorer reads of twelve million games. Beyond it, the columns read first are dropped. */
const MOST_BYTES_LOADED = 400 * 2 ** 20;
/** What even an empty column costs. */
const COLUMN_BYTES = 200;
const SCRATCH_BYTES = 64 * 1024;
/** In place of the bytes for each number: it is a text. */
const TEXT = 0;

type Part = Column | string;
type Loaded = (Part | undefined)[];

export interface RecordLayout {
  readonly seed: number;
  /** For each column, the bytes of one number and then those of all. */
  readonly sizes: readonly number[];
}

export interface PackedRecord extends RecordLayout {
  readonly bytes: Uint8Array;
}

/** Where a record's bytes are. */
export interface RecordSource {
  read(position: number, into: Buffer): Buffer;
  /** Returns what to throw. */
  onDamage(cause: unknown): Error;
}

export function packRecord<Columns>(
  columns: Columns,
  names: readonly (keyof Columns)[],
  seed: number,
): PackedRecord {
  const parts = names.map((name) => columns[name] as Part);
  const contents = parts.map((part) =>
    typeof part === 'string'
      ? Buffer.from(part)
      : new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
  );
  const bytes = Buffer.allocUnsafeSlow(contents.reduce((sum, { length }) => sum + pagedLength(length), 0));
  contents.reduce((at, content) => writePages(content, bytes, at, seed), 0);
  const sizes = parts.flatMap((part, at) => [
    typeof part === 'string' ? TEXT : part.BYTES_PER_ELEMENT,
    contents[at].length,
  ]);
  return { seed, sizes, bytes };
}

/** The columns that are in memory, oldest first. It keeps none alive whose table is gone. */
const inMemory = new Set<{
  readonly loaded: WeakRef<Loaded>;
  readonly index: number;
  readonly bytes: number;
}>();
let bytesInMemory = 0;

function makeRoom(): void {
  for (const oldest of inMemory) {
    if (bytesInMemory <= MOST_BYTES_LOADED) return;
    const loaded = oldest.loaded.deref();
    if (loaded) loaded[oldest.index] = undefined;
    inMemory.delete(oldest);
    bytesInMemory -= oldest.bytes;
  }
}

const scratch = Buffer.allocUnsafeSlow(SCRATCH_BYTES);

/** A search reads thousands of slices, and a new buffer for each would cost more than reading it. */
function scratchFor(length: number): Buffer {
  return length <= SCRATCH_BYTES ? scratch.subarray(0, length) : Buffer.allocUnsafe(length);
}

export class StoredRecord<Columns> implements Storage<Columns> {
  private loaded: Loaded;

  constructor(
    private readonly names: readonly (keyof Columns)[],
    private readonly layout: RecordLayout,
    private readonly source: RecordSource,
  ) {
    this.loaded = new Array<undefined>(names.length);
  }

  get id(): string {
    return `${this.layout.seed} ${this.layout.sizes.join()}`;
  }

  column(index: number): Part {
    return this.loaded[index] ?? this.loadColumn(index);
  }

  slice(name: keyof Columns, from: number, to: number): Column {
    const index = this.names.indexOf(name);
    const width = this.layout.sizes[2 * index];
    const whole = this.loaded[index] as Column | undefined;
    return whole?.subarray(from, to) ?? (this.read(index, width * from, width * to, scratchFor) as Column);
  }

  load(): void {
    for (const index of this.names.keys()) this.column(index);
  }

  unload(): void {
    this.loaded = new Array<undefined>(this.names.length);
  }

  private loadColumn(index: number): Part {
    const length = this.layout.sizes[2 * index + 1];
    const part = this.read(index, 0, length, Buffer.allocUnsafe);
    bytesInMemory += COLUMN_BYTES + length;
    if (bytesInMemory > MOST_BYTES_LOADED) makeRoom();
    inMemory.add({ loaded: new WeakRef(this.loaded), index, bytes: COLUMN_BYTES + length });
    return (this.loaded[index] = part);
  }

  private read(index: number, from: number, to: number, allocate: (length: number) => Buffer): Part {
    const { sizes, seed } = this.layout;
    let start = 0;
    for (let before = 0; before < index; before++) start += pagedLength(sizes[2 * before + 1]);
    let bytes: Buffer;
    try {
      bytes = readPages(
        (position, length) => this.source.read(position, allocate(length)),
        { start, length: sizes[2 * index + 1], seed },
        from,
        to,
      );
    } catch (error) {
      throw this.source.onDamage(error);
    }
    const width = sizes[2 * index];
    if (width === TEXT) return bytes.toString();
    const List = width === 1 ? Uint8Array : width === 2 ? Uint16Array : Uint32Array;
    return new List(bytes.buffer as ArrayBuffer, bytes.byteOffset, bytes.length / width);
  }
}

/** Gives a maker of objects that have these columns as properties. */
export function columnsMaker<Columns>(
  names: readonly (keyof Columns)[],
): (record: StoredRecord<Columns>) => Columns {
  class StoredColumns {
    constructor(readonly record: StoredRecord<Columns>) {}
  }
  for (const [index, name] of names.entries()) {
    Object.defineProperty(StoredColumns.prototype, name, {
      get(this: StoredColumns) {
        return this.record.column(index);
      },
    });
  }
  return (record) => new StoredColumns(record) as Columns;
}
