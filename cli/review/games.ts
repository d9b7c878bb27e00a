// The games that a review is asked for.
import type { Colour } from '../../core/chess/rules/piece';
import type { ChessLanguage, ChessOptions } from '../../core/chess/steps/language';
import { BOTH_SIDES } from '../../core/chess/study/review';
import { gameNumberOf, originOf } from '../../core/database/segment';
import type { SearchPurpose } from '../../core/database/selector';
import { sidesTest } from '../../core/database/tagFits';
import type { Excerpt } from '../../core/text/lines';
import { gamesOf } from '../../node/files/chunks';
import { EXIT, usageFailure } from '../../node/files/failure';
import { findGames } from '../../workspace/questions/search';
import { readingOptions } from '../chess/options';
import { pickGame } from '../chess/pickGame';
import { reportFailure, type Arguments } from '../command';
import { filtersIn, queryIn } from '../database/filterOptions';
import { DatabaseScan } from '../database/scan';
import { chessFiles, languageFor, notChess } from '../gameFiles';
import { sourceFor } from '../input';

export interface AskedGame extends Excerpt {
  readonly path: string;
  /** In its file, from 1. */
  readonly number: number;
  readonly language: ChessLanguage;
  readonly options: ChessOptions;
  /** Whose moves are judged. */
  readonly sides: readonly Colour[];
}

export class AskedGames {
  failureCode: number = EXIT.ok;

  private readonly options: ChessOptions;

  constructor(private readonly args: Arguments) {
    this.options = readingOptions(args);
  }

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
      number,
      language,
      options: this.options,
      sides: BOTH_SIDES,
      ...(await pickGame(await sourceFor(path, this.args), language, number)),
    };
  }

  /** Reads the files directly, to keep the text between games, which the index does not have. */
  private async *whole(): AsyncGenerator<AskedGame> {
    const { args } = this;
    const fail = (error: unknown): void =>
      void (this.failureCode = reportFailure('scoresheet review', error) || this.failureCode);
    for (const { path, language } of await chessFiles(args, fail)) {
      let number = 0;
      try {
        for await (const game of gamesOf(await sourceFor(path, args), language))
          yield { path, number: ++number, language, options: this.options, sides: BOTH_SIDES, ...game };
      } catch (error) {
        fail(error);
      }
    }
  }

  private async *filtered(purpose: SearchPurpose): AsyncGenerator<AskedGame> {
    const query = await queryIn(this.args);
    const player = query.names.find(({ name }) => name === 'player');
    const scan = new DatabaseScan('review', this.args, true);
    for await (const hit of findGames(scan, query, purpose)) {
      const { segment, game } = hit;
      const { path, language } = segment.file;
      const sides = player ? sidesTest(segment.table, player.asked)(game) : BOTH_SIDES;
      scan.progress.clear();
      if (language.isChess)
        yield {
          path,
          number: gameNumberOf(segment, game),
          language,
          options: this.options,
          sides,
          text: await scan.textOf(hit),
          origin: originOf(segment, game),
        };
    }
    this.failureCode = scan.failureCode;
  }
}
