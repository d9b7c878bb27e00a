import { gameNumberOf, originOf } from '../../core/database/segment';
import type { LineColumn } from '../../core/text/lines';
import { isOtherFormat } from '../../node/files/formats';
import type { DiskSegment } from '../../workspace/disk/diskCollection';
import type { Hit } from '../../workspace/questions/collection';

/** `games.pgn:12:1`. A file in another format has no such line, so there it is the number that `--game` takes. */
export function placeOf(
  { segment, game }: Hit<DiskSegment>,
  at: LineColumn = originOf(segment, game),
): string {
  const { path } = segment.file;
  return isOtherFormat(path)
    ? `${path}:game ${gameNumberOf(segment, game)}`
    : `${path}:${at.line + 1}:${at.column + 1}`;
}
