import { loadIconv } from '../node/files/decoder';

export async function checkEncoding(encoding: string | undefined): Promise<void> {
  if (encoding !== undefined && !(await loadIconv()).encodingExists(encoding))
    throw new TypeError(`There is no encoding ${String(encoding)}`);
}
