// The file that a game is written to.

import type { SmallGame } from '../../core/games/languages';
import { languageOfPath } from '../../core/languages';
import type { AtomicFile } from '../../node/files/atomicFile';
import { unwritable } from '../../node/files/failure';
import { Source } from '../../node/files/source';
import { writableFile } from '../writableFile';
import { hasFaultOfForm } from './verdict';

/** The name alone proves little, and so does the text: `d4` is a snake's move as well as a pawn's. */
function isRecordOf(language: SmallGame, path: string, text: string): boolean {
  const named = languageOfPath(path);
  if (named && named !== language) return false;
  const { problems, games } = language.analyze(text, {});
  return !hasFaultOfForm(problems) && (named === language || games[0].start.lastIndex > 0);
}

/** A new file, an empty one, or an earlier record of the same game. */
export async function recordFile(path: string, language: SmallGame): Promise<AtomicFile> {
  const file = writableFile(path);
  if (file.isEmpty) return file;
  const text = await new Source(path).readAll().catch((error: unknown) => {
    throw unwritable(path, error);
  });
  if (isRecordOf(language, path, text)) return file;
  throw unwritable(path, `the file that is there would be lost, and it is not a record of ${language.id}`);
}
