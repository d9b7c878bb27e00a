// The two places where a file's text can be: on the disk, or unsaved in an editor.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { insertion, type Edit } from '../../core/text/edits';
import { stampOf } from '../database/stamps';
import { AtomicFile } from '../files/atomicFile';
import { UTF_8, loadIconv } from '../files/decoder';
import { errorCode } from '../files/failure';
import { Source } from '../files/source';
import type { Contents } from './contents';
import type { UnsavedText } from './types';

const PIECE_LENGTH = 64 * 1024;
const RETRY_MILLISECONDS = 1000;

/** One version of the text. */
export interface Store {
  readonly version: string;
  source(): Source;
  /** Resolves to false, with nothing written, if the text has changed meanwhile. */
  write(contents: Contents, edits: readonly Edit[], appendix: string): Promise<boolean>;
}

/** A line that the file's 8-bit encoding cannot hold is written as UTF-8, which our reader tells apart. */
async function encoded(text: string, encoding: string): Promise<Buffer> {
  if (encoding === UTF_8) return Buffer.from(text);
  const iconv = await loadIconv();
  const lines = text.split(/(?<=\n)/).map((line) => {
    const bytes = iconv.encode(line, encoding);
    return iconv.decode(bytes, encoding, { stripBOM: false }) === line ? bytes : Buffer.from(line);
  });
  return Buffer.concat(lines);
}

/** Windows does not rename over a file that is being read, as this one is by the index after each save. */
function isInUse(error: unknown): boolean {
  return process.platform === 'win32' && ['EPERM', 'EBUSY'].includes(errorCode((error as Error).cause));
}

function versionAt(path: string): string {
  return existsSync(path) ? stampOf(path).version : 'missing';
}

/**
 * Each write is a whole new file, renamed into place. Appending would be quicker, but a kill or a full disk can cut it short.
 */
export class DiskStore implements Store {
  version: string;

  constructor(private readonly path: string) {
    this.version = versionAt(path);
  }

  source(): Source {
    const { path } = this;
    if (!existsSync(path)) return new Source(Readable.from([]));
    // So that a slip in the name does not put games at the end of a letter.
    return new Source(path, { mustHoldGame: !/\.pgn$/i.test(realpathSync(path)) });
  }

  async write({ encoding }: Contents, edits: readonly Edit[], appendix: string): Promise<boolean> {
    const file = new AtomicFile(this.path);
    const hasChanged = (): boolean => versionAt(this.path) !== this.version;
    try {
      if (hasChanged()) return false;
      if (edits.length > 0) await this.copyEdited(file, edits, encoding);
      else await file.keepStart(file.isEmpty ? 0 : statSync(this.path).size);
      file.write(await encoded(appendix, encoding));
      file.commit();
      this.version = versionAt(this.path);
      return true;
    } catch (error) {
      if (!hasChanged() && !isInUse(error)) throw error;
      await sleep(RETRY_MILLISECONDS);
      return false;
    } finally {
      file.discard();
    }
  }

  /** All that is not replaced keeps its bytes. */
  private async copyEdited(file: AtomicFile, edits: readonly Edit[], encoding: string): Promise<void> {
    const source = this.source();
    const rewriter = new (await import('../files/rewriter')).Rewriter(source, 'update');
    const take = async (length: number): Promise<Buffer> => (await rewriter.rewrite(length, [])).bytes;
    let read = 0;
    let done = 0;
    let next = 0;
    for await (const block of source.blocks()) {
      read += block.length;
      for (; next < edits.length && edits[next].end <= read; next++) {
        const { start, end, text } = edits[next];
        file.write(await take(start - done));
        await take(end - start);
        file.write(await encoded(text, encoding));
        done = end;
      }
      const kept = Math.min(read, edits.at(next)?.start ?? read);
      file.write(await take(kept - done));
      done = kept;
    }
  }
}

function* piecesOf(text: string): Generator<string> {
  for (let at = 0; at < text.length; at += PIECE_LENGTH) yield text.slice(at, at + PIECE_LENGTH);
}

export function unsavedStore(unsaved: UnsavedText): Store {
  return {
    version: `unsaved ${unsaved.version}`,
    source: () => new Source(Readable.from(piecesOf(unsaved.text()))),
    write: ({ length }, edits, appendix) => unsaved.edit([...edits, insertion(length, appendix)]),
  };
}
