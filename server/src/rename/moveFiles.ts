// The names in `.chess` files. Their tags are comments, which the index does not hold, so the files are read.
import { valuesInMoveFile, type NameInTag } from '../../../core/database/rename/renaming';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import type { Task } from '../../../workspace/scheduling/task';
import type { FileSegment } from '../../../workspace/snapshot/fileSource';

/** For each game of a segment, the values of the tags that are being renamed. */
export type MoveFileNames = ReadonlyMap<FileSegment, readonly string[][]>;

export async function namesInMoveFiles(
  database: WorkspaceDatabase,
  segments: readonly FileSegment[],
  { tags }: NameInTag,
  task: Task,
): Promise<MoveFileNames> {
  const found = new Map<FileSegment, string[][]>();
  for (const segment of segments.filter(({ language }) => language === 'chess')) {
    const names: string[][] = [];
    for (let game = 0; game < segment.table.count; game++)
      names.push(valuesInMoveFile(tags, await database.textOf({ segment, game })));
    found.set(segment, names);
    await task.pause();
  }
  return found;
}
