// Streams lichess's puzzle file as PGN.
import { once } from 'node:events';
import { puzzleAsPgn, puzzleColumnsOf, type PuzzleColumns } from '../../core/chess/positions/puzzleRow';
import { errorCode } from '../files/failure';
import type { FormatInput } from '../files/formatReader';
import { convertRows } from './convertRows';

/** A title and some notes may stand above the header. */
const MOST_LINES_ABOVE = 20;
const LONGEST_ROW = 64 * 1024;
/** Spreadsheets save with any of these. */
const DELIMITERS = [',', ';', '\t'];

interface Layout {
  readonly delimiter: string;
  readonly columns: PuzzleColumns;
  /** The line of the first puzzle, from 1. */
  readonly firstLine: number;
}

function layoutOf(start: string): Layout | undefined {
  for (const [above, line] of start.split(/\r\n?|\n/, MOST_LINES_ABOVE + 1).entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = puzzleColumnsOf(line.split(delimiter).map((cell) => cell.replaceAll('"', '').trim()));
      if (columns) return { delimiter, columns, firstLine: above + (columns.isHeader ? 2 : 1) };
    }
  }
  return undefined;
}

export async function holdsGames({ path, text }: FormatInput): Promise<boolean> {
  try {
    for await (const block of text()) return layoutOf(block) !== undefined;
    return false;
  } catch {
    // Only a file that is named for puzzles is worth the error that reading it will give.
    return /puzzle[^/\\]*$/i.test(path);
  }
}

function explained(error: unknown, row: number): unknown {
  const isTooLong = errorCode(error) === 'CSV_MAX_RECORD_SIZE';
  if (!isTooLong && errorCode(error) !== 'CSV_QUOTE_NOT_CLOSED') return error;
  const or = isTooLong ? `has over ${LONGEST_ROW} characters, or ` : '';
  return new Error(`row ${row} ${or}opens a quote that is not closed`, { cause: error });
}

/** The rows of each block. Those before an error come first. */
async function* rowsOf(
  start: string,
  rest: AsyncIterator<string>,
  { delimiter, firstLine }: Layout,
): AsyncGenerator<string[][]> {
  const { parse } = await import('csv-parse');
  const parser = parse({
    delimiter,
    from_line: firstLine,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    max_record_size: LONGEST_ROW,
  });
  const rows: string[][] = [];
  parser.on('data', (row: string[]) => rows.push(row));
  // Rows are handed over at once only when the stream has started to flow. Until then an error would drop them.
  await once(parser, 'resume');
  // The callbacks below are given the error.
  parser.on('error', () => undefined);
  for (let block: string | undefined = start; ; block = (await rest.next()).value) {
    const error = await new Promise((done) =>
      block === undefined ? parser.end(done) : parser.write(block, done),
    );
    yield rows.splice(0);
    if (error) throw explained(error, firstLine + parser.info.records);
    if (block === undefined) return;
  }
}

export async function* readGames({ text, omissions }: FormatInput): AsyncGenerator<string> {
  const blocks = text();
  try {
    const start = (await blocks.next()).value ?? '';
    const layout = layoutOf(start);
    if (!layout)
      throw new Error("it is not lichess's puzzle file, whose header names PuzzleId, FEN and Moves");
    yield* convertRows(
      rowsOf(start, blocks, layout),
      layout.firstLine,
      (cells) => puzzleAsPgn(cells, layout.columns),
      (number, cause) => omissions.damaged(`row ${number}`, cause),
    );
  } finally {
    await blocks.return(undefined);
  }
}
