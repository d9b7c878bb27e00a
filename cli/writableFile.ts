import { AtomicFile } from '../node/files/atomicFile';
import { usageFailure } from '../node/files/failure';
import { STANDARD_INPUT } from './input';

/** Checks that a file can be written, without changing it, so that a command fails before its work and not after. */
export function writableFile(path: string): AtomicFile {
  if (path === '' || path === STANDARD_INPUT) throw usageFailure('a file to write needs a name');
  const file = new AtomicFile(path);
  file.ensureWritable();
  return file;
}
