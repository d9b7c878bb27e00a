// The names in `.chess` files. Their tags are comments, which the index does not hold, so the files are read.
import type { CancellationToken } from 'vscode-languageserver';
import { valuesInMoveFile, type NameInTag } from '../../../core/database/rename/renaming';
import type { Part } from '../database/database';
import { textOfGame } from '../database/games';
import type { Session } from '../session';
import { backgroundPacer } from '../slices';

/** For each game of a part, the values of the tags that are being renamed. */
export type MoveFileNames = ReadonlyMap<Part, readonly string[][]>;

export async function namesInMoveFiles(
  { database }: Session,
  parts: readonly Part[],
  { tags }: NameInTag,
  token: CancellationToken,
): Promise<MoveFileNames> {
  const [found, pause] = [new Map<Part, string[][]>(), backgroundPacer(token)];
  for (const part of parts.filter(({ language }) => language === 'chess')) {
    const names: string[][] = [];
    for (let game = 0; game < part.table.count; game++)
      names.push(valuesInMoveFile(tags, await textOfGame(database.shelf, { part, game })));
    found.set(part, names);
    await pause();
  }
  return found;
}
