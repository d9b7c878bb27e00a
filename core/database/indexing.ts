// Indexes consecutive games into one table.
import { CHESS_LANGUAGES } from '../chess/languages';
import { bulkLocator } from '../chess/pgn/read/bulkLocator';
import type { ChessLanguage, ChessOptions } from '../chess/steps/language';
import type { GameEnd, GameVisitor } from '../chess/tree/visitor';
import { FILE_START, placeIn } from '../text/lines';
import type { Work } from '../work/work';
import type { TableData } from './table';
import { TableBuilder } from './tableBuilder';

export interface IndexJob extends Pick<TableData, 'checkpoint'> {
  readonly language: string;
  readonly options: ChessOptions;
  /** Each holds whole games, and follows the one before it in the file. */
  readonly texts: readonly string[];
  /** Only measure the texts, without reading games. Used for the rest of a game that is over the size limit. */
  readonly isUnread?: boolean;
}

export function chessLanguageWithId(id: string): ChessLanguage {
  const language = CHESS_LANGUAGES.find((each) => each.id === id);
  if (!language) throw new Error(`${id} is no notation of chess`);
  return language;
}

export function* indexGames(job: IndexJob): Work<TableData> {
  const language = chessLanguageWithId(job.language);
  const builder = new TableBuilder(job.texts.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  let origin = FILE_START;
  for (const text of job.texts) {
    const place = bulkLocator(text);
    const games = job.isUnread ? [] : language.visit(text, job.options, () => builder.nextGame());
    for (const end of games) {
      builder.keepGame(end, offset + end.start, placeIn(origin, place(end.start)));
      yield;
    }
    offset += text.length;
    origin = placeIn(origin, place(text.length));
  }
  return {
    ...builder.finish(),
    textLength: offset,
    extent: origin,
    checkpoint: job.checkpoint,
  };
}

/**
 * For games that have no text, such as those of a ChessBase base. Each game's span is the index of its record, of which
 * there are `records`, and each counts as one line.
 */
export function* indexRecords<Game>(
  games: Iterable<Game>,
  records: number,
  visit: (game: Game, visitor: GameVisitor<GameEnd>) => GameEnd,
): Work<TableData> {
  const builder = new TableBuilder();
  let line = 0;
  for (const game of games) {
    const end = visit(game, builder.nextGame());
    builder.keepGame(end, end.start, { line: line++, column: 0 });
    yield;
  }
  return { ...builder.finish(), textLength: records, extent: { line, column: 0 } };
}
