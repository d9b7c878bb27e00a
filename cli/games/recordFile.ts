// The file that a game is written to.

import type { SmallGame } from '../../core/games/languages';
import { languageOfPath } from '../../core/languages';
import type { AtomicFile } from '../../node/files/atomicFile';
import { unwritable } from '../../node/files/failure';
import { Source } from '../../node/files/source';
import { writableFile } from '../writableFile';
import { hasSyntaxError } from './recordProblems';

/** Checks both the name and the text, because neither is proof alone: `d4` is a move in snake as well as in chess. */
function isRecordOf(language: SmallGame, path: string, text: string): boolean {
  const named = languageOfPath(path);
  if (named && named !== language) return false;
  const { problems, games } = language.analyze(text, {});
  return !hasSyntaxError(problems) && (named === language || games[0].start.lastIndex > 0);
}

/** Opens the file for a game's record. It must be new, empty, or an earlier record of the same kind of game. */
export async function recordFile(path: string, language: SmallGame): Promise<AtomicFile> {
  const file = writableFile(path);
  if (file.isEmpty) return file;
  const text = await new Source(path).readAll().catch((error: unknown) => {
    throw unwritable(path, error);
  });
  if (isRecordOf(language, path, text)) return file;
  throw unwritable(path, `the file that is there would be lost, and it is not a record of ${language.id}`);
}
