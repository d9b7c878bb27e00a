// What the commands that change a file in place have in common.
import type { Edit } from '../core/text/edits';
import { locator, placeIn, type Excerpt } from '../core/text/lines';
import { printable } from '../core/text/printable';
import { isArchive } from '../node/files/archiveNames';
import { ChangedFile, unwritable, usageFailure } from '../node/files/failure';
import { isReadOnly } from '../node/files/formats';
import { STANDARD_INPUT } from './input';
import { stderr } from './io/output';

/** Receives the file's new contents, one chunk at a time. */
export type Store = (stretch: { bytes: Buffer; isChanged: boolean }) => void | Promise<void>;

export function ensureReplaceable(operands: readonly string[]): void {
  if (operands.includes(STANDARD_INPUT)) throw usageFailure('--write needs a file, not -');
  const archive = operands.find(isArchive);
  if (archive) throw usageFailure(`--write cannot replace the archive ${archive}`);
  const other = operands.find(isReadOnly);
  if (other) throw usageFailure(`--write cannot replace ${other}, which is not PGN: convert it first`);
}

export function reportSkipped(
  path: string,
  { text, origin }: Excerpt,
  skipped: readonly Edit[],
  action: 'formatting' | 'a repair',
): void {
  const place = locator(text);
  for (const { start } of skipped) {
    const { line } = placeIn(origin, place(start));
    const cause = `its lines mix encodings, and ${action} would garble them (--encoding reads them all as one)`;
    stderr.line(printable(`scoresheet: ${path}:${line + 1}: left as it is: ${cause}`));
  }
}

/** Writes nothing before the first change, so a file that stays as it is needs no right to write. */
export async function replaceFile<Result>(
  path: string,
  produce: (store: Store) => Promise<Result>,
): Promise<Result> {
  const { AtomicFile } = await import('../node/files/atomicFile');
  const target = new AtomicFile(path);
  let isWriting = false;
  let unchangedBytes = 0;
  try {
    const result = await produce(async ({ bytes, isChanged }) => {
      if (isChanged && !isWriting) await target.keepStart(unchangedBytes);
      isWriting ||= isChanged;
      if (isWriting) target.write(bytes);
      else unchangedBytes += bytes.length;
    });
    target.commit();
    return result;
  } catch (error) {
    throw error instanceof ChangedFile ? unwritable(path, 'another program has changed it meanwhile') : error;
  } finally {
    target.discard();
  }
}
