// Streams an EPD file, or a list of FENs, as PGN.
import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { epdAsPgn } from '../../core/chess/positions/epd';
import { printable } from '../../core/text/printable';
import type { FormatInput } from '../files/formatReader';
import { convertRows } from './convertRows';

/** The standard allows 4,096. */
const LONGEST_LINE = 64 * 1024;

/** The lines of each block. A line that is far too long ends the reading, since an archive may have no end. */
async function* linesOf(blocks: AsyncIterable<string>): AsyncGenerator<string[]> {
  let pending = '';
  let count = 0;
  for await (const block of blocks) {
    // A CR at the end may be half of a line break.
    const lines = (pending + block).split(/\r\n|\n|\r(?!$)/);
    pending = lines.pop() ?? '';
    count += lines.length;
    yield lines;
    if (pending.length > LONGEST_LINE)
      throw new Error(`line ${count + 1} has over ${LONGEST_LINE} characters`);
  }
  yield [pending];
}

export function readGames({ path, text, omissions }: FormatInput): AsyncGenerator<string> {
  // The cached index is that of the real file, whichever link leads to it.
  const name = printable(basename(realpathSync(path)));
  return convertRows(
    linesOf(text()),
    1,
    (line, number) => epdAsPgn(line, `${name}:${number}`),
    (number, cause) => omissions.damaged(`line ${number}`, cause),
  );
}
