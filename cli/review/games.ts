// The games that a review is asked for.
import { BLACK, WHITE, type Colour } from '../../core/chess/rules/piece';
import type { ChessLanguage } from '../../core/chess/steps/language';
import { originOf } from '../../core/database/segment';
import { sidesTest, type SearchPurpose } from '../../core/database/selector';
import type { Excerpt } from '../../core/text/lines';
import { gamesOf } from '../../node/files/chunks';
import { EXIT, usageFailure } from '../../node/files/failure';
import { findGames } from '../../workspace/questions/search';
import { pickGame } from '../chess/pickGame';
import { reportFailure, type Arguments } from '../command';
import { filtersIn, queryIn } from '../database/filterOptions';
import { DatabaseScan } from '../database/scan';
import { chessFiles, languageFor, notChess } from '../gameFiles';
import { sourceFor } from '../input';

export interface AskedGame extends Excerpt {
  readonly path: string;
  readonly language: ChessLanguage;
  /** Whose moves are judged. */
  readonly sides: readonly Colour[];
}

const BOTH_SIDES = [WHITE, BLACK];

export class AskedGames {
  failureCode: number = EXIT.ok;

  constructor(private readonly args: Arguments) {}

  all(): AsyncGenerator<AskedGame> {
    const { args } = this;
    const isFiltered = filtersIn(args).length > 0;
    const number = args.integer('game', 1);
    if (number && isFiltered) throw usageFailure('give --game or filters, not both');
    if (number) return this.picked(number);
    // A copy would count twice in a summary, and give the same puzzles again.
    if (args.has('summary') || args.has('puzzles')) return this.filtered('counting');
    return isFiltered ? this.filtered('listing') : this.whole();
  }

  private async *picked(number: number): AsyncGenerator<AskedGame> {
    const path = this.args.onlyFile();
    const language = languageFor(path, this.args);
    if (!language.isChess) throw notChess(path, language);
    yield {
      path,
      language,
      sides: BOTH_SIDES,
      ...(await pickGame(await sourceFor(path, this.args), language, number)),
    };
  }

  /** Reads the files directly, to keep the text between games, which the index does not have. */
  private async *whole(): AsyncGenerator<AskedGame> {
    const { args } = this;
    const fail = (error: unknown): void =>
      void (this.failureCode = reportFailure('scoresheet review', error));
    for (const { path, language } of await chessFiles(args, fail)) {
      try {
        for await (const game of gamesOf(await sourceFor(path, args), language))
          yield { path, language, sides: BOTH_SIDES, ...game };
      } catch (error) {
        fail(error);
      }
    }
  }

  private async *filtered(purpose: SearchPurpose): AsyncGenerator<AskedGame> {
    const query = queryIn(this.args);
    const player = query.names.find(({ name }) => name === 'player');
    const scan = new DatabaseScan('review', this.args, true);
    for await (const hit of findGames(scan, query, purpose)) {
      const { segment, game } = hit;
      const { path, language } = segment.file;
      const sides = player ? sidesTest(segment.table, player.asked)(game) : BOTH_SIDES;
      scan.progress.clear();
      if (language.isChess)
        yield { path, language, sides, text: await scan.textOf(hit), origin: originOf(segment, game) };
    }
    this.failureCode = scan.failureCode;
  }
}
