// Streams lichess's puzzle file as PGN.
import { puzzleAsPgn, puzzleColumnsOf, type PuzzleColumns } from '../../core/chess/positions/puzzleRow';
import { errorCode } from '../files/failure';
import type { FormatInput } from '../files/formats';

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

/** The rows of each block. Those before an error come first. */
async function* rowsOf(
  blocks: AsyncIterable<string>,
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
  // The callbacks below are given the error.
  parser.on('error', () => undefined);
  for await (const block of blocks) {
    const error = await new Promise((resolve) => parser.write(block, resolve));
    yield rows.splice(0);
    if (error) throw error;
  }
  const error = await new Promise((resolve) => parser.end(resolve));
  yield rows;
  if (error) throw error;
}

export async function* readGames({ text, omissions }: FormatInput): AsyncGenerator<string> {
  const blocks = text();
  let line = 0;
  try {
    const start = (await blocks.next()).value ?? '';
    const layout = layoutOf(start);
    if (!layout)
      throw new Error("it is not lichess's puzzle file, whose header names PuzzleId, FEN and Moves");
    line = layout.firstLine;
    for await (const rows of rowsOf(startingWith(start, blocks), layout)) {
      let games = '';
      for (const cells of rows) {
        const game = puzzleAsPgn(cells, layout.columns);
        if (typeof game === 'string') games += game;
        else omissions.damaged(`row ${line}`, game.cause);
        line++;
      }
      if (games !== '') yield games;
    }
  } catch (error) {
    if (errorCode(error) === 'CSV_QUOTE_NOT_CLOSED')
      throw new Error(`row ${line} opens a quote that is not closed`, { cause: error });
    if (errorCode(error) === 'CSV_MAX_RECORD_SIZE')
      throw new Error(`row ${line} has over ${LONGEST_ROW} characters, or opens a quote that is not closed`, {
        cause: error,
      });
    throw error;
  } finally {
    await blocks.return(undefined);
  }
}

async function* startingWith(first: string, rest: AsyncIterable<string>): AsyncGenerator<string> {
  yield first;
  yield* rest;
}
