// A file or a stream as blocks of text, read once from start to end, and no faster than they are used.
import { createReadStream, readFileSync, statSync, type Stats } from 'node:fs';
import type { GameBatch } from '../../core/chess/chessbase/batch';
import type { GameVisitor } from '../../core/chess/tree/visitor';
import type { Checkpoint } from '../../core/database/table';
import { CR, LF } from '../../core/text/codes';
import { countLeading } from '../../core/text/search';
import { isArchive } from './archiveNames';
import type { NextFile } from './archives';
import { Decoder, textOfPassages, type Passage } from './decoder';
import { ChangedFile, DamagedGames, EXIT, Failure, causeOf, leftOutMessage, unreadable } from './failure';
import { formatOf, whyFormatIsUnread, type Format } from './formats';
import type { FormatInput } from './formatReader';
import { Omissions } from './omissions';
import { packerOf, whyPackedIsUnread, whyWideIsUnread } from './signatures';

export const MEGABYTE = 2 ** 20;

/** Small enough for its text to be a short-lived string, which costs the system nothing to allocate. */
const BLOCK_BYTES = 96 * 1024;
const READ_BYTES = 4 * BLOCK_BYTES;
const MOST_MEGABYTES = 64;
const BETWEEN_FILES = '\n\n';
/** Apart from UTF-16 and UTF-32, no encoding uses a byte below this inside a multi-byte character. */
const LEAST_INNER_BYTE = 0x30;
const LEAST_UTF_8_LEAD_BYTE = 0xc0;

/** A path, or a stream. Strings in a stream are text already, and are not decoded. */
export type SourceInput = string | AsyncIterable<Uint8Array | string>;

export interface SourceOptions {
  /** What messages call the input. The default is its path. */
  readonly name?: string;
  /** Any label that iconv-lite knows. */
  readonly encoding?: string;
  /** Text with no game in it is an error. Set for a file that the user named. */
  readonly mustHoldGame?: boolean;
  /** Called when a line is read as Windows-1252 because it is not UTF-8 and no encoding was given. */
  readonly onGuess?: () => void;
  /** Called at the end of a file in another format, if it holds things that are not carried over. */
  readonly onLeftOut?: (message: string) => void;
  /** Gives the file's own text, and not the PGN that it converts to. */
  readonly isVerbatim?: boolean;
}

/** Where a block can end: after a line or, if one line fills it, after a character. */
function wholeLength(block: Buffer): number {
  return (
    block.lastIndexOf(LF) + 1 ||
    block.lastIndexOf(CR) + 1 ||
    block.findLastIndex((byte) => byte < LEAST_INNER_BYTE) + 1 ||
    Math.max(
      0,
      block.findLastIndex((byte) => byte >= LEAST_UTF_8_LEAD_BYTE),
    ) ||
    block.length
  );
}

/**
 * Whether the file was written in place. One that was deleted or renamed over is still read whole through the open
 * handle.
 */
function isRewritten(path: string, before: Stats): boolean {
  const now = statSync(path, { throwIfNoEntry: false });
  return (
    before.isFile() && now?.ino === before.ino && (now.size !== before.size || now.mtimeMs !== before.mtimeMs)
  );
}

export class Source {
  readonly name: string;
  readonly isArchive: boolean;
  /** Set for a file that is converted to PGN as it is read. */
  readonly format?: Format;
  readonly omissions: Omissions = new Omissions();
  bytesRead: number = 0;
  private packedBytesRead = 0;
  /** Known from the first block of bytes on. In a zip, it is that of the file being read. */
  decoder?: Decoder;
  /** Some line so far was read as Windows-1252, only because it is not UTF-8 and nothing said what it is. */
  hasGuessedEncoding: boolean = false;
  /** Called with each decoded text and its bytes. The bytes are overwritten after the call. */
  onPassage?: (passage: Passage) => void;
  /** Called with the bytes as they are read, after any unpacking. */
  onBytes?: (bytes: Uint8Array) => void;
  /** Where in the file's text the first block starts. */
  firstCharacter: number = 0;
  private start: Checkpoint = { bytes: 0, characters: 0 };
  /** The start of each block, in a file whose blocks can be decoded by themselves. */
  private readonly checkpoints: Checkpoint[] = [];

  constructor(
    private readonly input: SourceInput,
    readonly options: SourceOptions = {},
  ) {
    this.name = options.name ?? (typeof input === 'string' ? input : 'the stream');
    this.isArchive = typeof input === 'string' && isArchive(input);
    if (typeof input === 'string' && !options.isVerbatim) this.format = formatOf(input);
  }

  /** The bytes read from disk, before unpacking. Compare it with the file's size for progress. */
  get storedBytesRead(): number {
    return this.isArchive || this.format ? this.packedBytesRead : this.start.bytes + this.bytesRead;
  }

  /** Has the text start at a character, at or after a checkpoint that an earlier reading gave. */
  startAt(checkpoint: Checkpoint, character: number): this {
    this.start = checkpoint;
    this.firstCharacter = character;
    return this;
  }

  /** The last at or before a character that has been read. Only a plain file has any. */
  checkpointBefore(character: number): Checkpoint | undefined {
    const { checkpoints } = this;
    return checkpoints[countLeading(checkpoints.length, (at) => checkpoints[at].characters <= character) - 1];
  }

  /**
   * Blocks have a fixed size, so a pipe is split exactly as a file is. An error is thrown only after all text read
   * before it.
   */
  async *blocks(): AsyncGenerator<string> {
    let block: Buffer = Buffer.alloc(0);
    let filled = 0;
    let place = this.start;
    const { encoding } = this.options;
    let decoder = place.bytes > 0 ? await Decoder.forFile(block, encoding) : undefined;
    const isPlainFile = typeof this.input === 'string' && !this.isArchive && !this.format;
    const takeText = async (isWhole: boolean): Promise<string> => {
      const isFirst = !decoder;
      this.decoder = decoder ??= await this.decoderFor(block.subarray(0, filled));
      const start = isFirst ? decoder.mark.length : 0;
      const end = isWhole || decoder.isWide ? filled : start + wholeLength(block.subarray(start));
      const passages = await decoder.decode(block.subarray(start, end));
      this.hasGuessedEncoding ||= decoder.hasGuessed;
      if (decoder.hasGuessed) this.options.onGuess?.();
      for (const passage of passages) this.onPassage?.(passage);
      block.copyWithin(0, end, filled);
      filled -= end;
      const text = textOfPassages(passages);
      // From the middle, a byte order mark would not be seen.
      if (isPlainFile && !decoder.isWide && !(encoding && decoder.mark.length > 0))
        this.checkpoints.push(place);
      const skipped = Math.max(0, this.firstCharacter - place.characters);
      place = { bytes: place.bytes + end, characters: place.characters + text.length };
      return text.slice(skipped);
    };
    const failures: unknown[] = [];
    for await (const part of this.parts((failure) => failures.push(failure))) {
      if (typeof part !== 'string' && 'isNextFile' in part) {
        if (filled > 0) yield await takeText(true);
        decoder = undefined;
        yield BETWEEN_FILES;
        continue;
      }
      const isFirst = this.bytesRead === 0;
      this.bytesRead += Buffer.byteLength(part);
      if (typeof part === 'string') {
        if (filled > 0) yield await takeText(true);
        yield isFirst ? part.replace(/^\ufeff/, '') : part;
        continue;
      }
      this.onBytes?.(part);
      // Many a file has one game, and a whole block for each would keep the garbage collector busy.
      if (block.length < BLOCK_BYTES)
        block = Buffer.concat([block], Math.min(BLOCK_BYTES, filled + part.length));
      for (let done = 0; done < part.length;) {
        const fitting = part.subarray(done, done + block.length - filled);
        block.set(fitting, filled);
        filled += fitting.length;
        done += fitting.length;
        if (filled === BLOCK_BYTES) yield await takeText(false);
      }
    }
    if (filled > 0) yield await takeText(true);
    if (failures.length > 0) throw failures[0];
  }

  async readAll(): Promise<string> {
    let text = '';
    for await (const block of this.blocks()) {
      if (this.bytesRead > MOST_MEGABYTES * MEGABYTE)
        throw new Failure(
          `${this.name} is over ${MOST_MEGABYTES} MB, the limit for one game's record`,
          EXIT.data,
        );
      text += block;
    }
    return text;
  }

  /** What the reader of another format is given. */
  formatInput(path: string): FormatInput {
    const onProgress = (bytes: number): void => void (this.packedBytesRead = bytes);
    const onGuess = (): void => {
      this.hasGuessedEncoding = true;
      this.options.onGuess?.();
    };
    const { encoding } = this.options;
    const { name, omissions } = this;
    async function* text(): AsyncGenerator<string> {
      const file = new Source(path, { name, encoding, onGuess, isVerbatim: true });
      for await (const block of file.blocks()) {
        onProgress(file.storedBytesRead);
        yield block;
      }
    }
    return { path, encoding, omissions, text, onProgress, onGuess };
  }

  /** Only for a base. Whoever decodes a batch adds its losses to `omissions`, and after the last calls `finish`. */
  batches(): AsyncGenerator<GameBatch> {
    return this.reading(
      () => import('../chessbase/reader'),
      ({ readBatches }, input) => readBatches(input),
    );
  }

  /** Only for a base. Gives what the visitors make of its games, some at a time. */
  async *visit<Result>(newVisitor: () => GameVisitor<Result>): AsyncGenerator<Result[]> {
    yield* this.reading(
      () => import('../chessbase/reader'),
      ({ visitGames }, input) => visitGames(input, newVisitor),
    );
    this.finish();
  }

  /** Tells what another format's reader has left out, and throws if it met damage. */
  finish(): void {
    const { damage, leftOut } = this.omissions.report();
    if (leftOut) this.options.onLeftOut?.(leftOutMessage(this.name, leftOut));
    if (damage) throw new DamagedGames(this.name, damage);
  }

  private async *converted(format: Format): AsyncGenerator<string> {
    yield* this.reading(format.load, (reader, input) => reader.readGames(input));
    this.finish();
  }

  private async *reading<Reader, Item>(
    load: () => Promise<Reader>,
    read: (reader: Reader, input: FormatInput) => AsyncGenerator<Item>,
  ): AsyncGenerator<Item> {
    try {
      yield* read(await load(), this.formatInput(this.input as string));
    } catch (error) {
      const { damage } = this.omissions.report();
      if (error instanceof ChangedFile || (!damage && error instanceof Failure)) throw error;
      if (!damage) throw unreadable(this.name, error);
      throw unreadable(this.name, `${causeOf(error instanceof Failure ? error.cause : error)}; ${damage}`);
    }
  }

  /** Throws if the first bytes show an archive, or a wide encoding with no byte order mark. */
  private async decoderFor(firstBytes: Buffer): Promise<Decoder> {
    const decoder = await Decoder.forFile(firstBytes, this.options.encoding);
    const packer = packerOf(firstBytes);
    const cause = packer
      ? whyPackedIsUnread(packer, typeof this.input === 'string' && !this.isArchive)
      : !decoder.isWide && whyWideIsUnread(firstBytes);
    if (cause) throw unreadable(this.isArchive ? `what ${this.name} holds` : this.name, cause);
    return decoder;
  }

  private async *parts(
    onFailure: (failure: Failure) => void,
  ): AsyncGenerator<Uint8Array | string | NextFile> {
    const { input } = this;
    try {
      if (typeof input !== 'string') return yield* input;
      const before = statSync(input);
      const refusal = whyFormatIsUnread(input);
      if (refusal) throw new Error(refusal);
      if (this.format) {
        yield* this.converted(this.format);
      } else if (this.isArchive) {
        yield* (await import('./archives')).unpacked(input, (bytes) => (this.packedBytesRead = bytes));
      } else if (before.isFile() && before.size < BLOCK_BYTES) {
        // A stream takes ten times as long over a small file, which has no second block for a change to fall before.
        return yield readFileSync(input).subarray(this.start.bytes);
      } else {
        yield* createReadStream(input, { highWaterMark: READ_BYTES, start: this.start.bytes || undefined });
      }
      if (isRewritten(input, before)) onFailure(new ChangedFile(this.name));
    } catch (error) {
      onFailure(error instanceof Failure ? error : unreadable(this.name, error));
    }
  }
}
