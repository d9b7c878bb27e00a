import type { Game, Problem } from '../../language/contract';
import type { Span } from '../../text/edits';
import { countLeading } from '../../text/search';
import type { ChessAnalysis, ChessLanguage, ChessOptions } from '../steps/language';
import { LongGame, syntaxAbridger } from './abridged/longGame';
import { checkPgn } from './check';
import { completions } from './completions';
import { hints, hover } from './describe';
import { act, suggestInsteadOf } from './edit/actions';
import { formatPgn } from './format';
import { playGame, type PgnGame } from './game';
import { highlights } from './highlights';
import { folds, outline } from './outline';
import { withClosingFix } from './problems/closeComment';
import { problemsOf, respellings } from './problems/problems';
import { visitPgn } from './read/reader';
import { visitGame } from './read/visitGame';
import { PgnStep } from './step';
import { cuts } from './syntax/cuts';
import { gameTexts } from './syntax/games';
import { LONGEST_GAME } from './syntax/limits';
import { gameStarts, readWhole } from './syntax/wholeText';

/** What the board and completion work on in a text that has no game yet. */
function blankGame(text: string): PgnGame {
  return playGame(text, { start: text.length, end: text.length, tags: [], tokens: [] });
}

/** The games of a text, as far as each question needs them. */
interface Games {
  readonly spans: readonly Span[];
  /** Has at least the variations that touch the span. */
  around(index: number, span: Span): PgnGame;
  whole(index: number): PgnGame;
  problems(): readonly Problem[];
  /** Those of the text outside games. */
  readonly strays: readonly Problem[];
}

/** Whoever starts from a game's start may go anywhere, so that step is of the whole game. It is read when asked for. */
class GameInText implements Game<PgnStep> {
  constructor(
    readonly span: Span,
    private readonly games: Games,
    private readonly index: number,
  ) {}

  get start(): PgnStep {
    return PgnStep.start(this.games.whole(this.index));
  }
}

function wholeGames(text: string, options: ChessOptions): Games {
  const { sources, strays } = readWhole(text);
  const games = sources.map((source) => playGame(text, source));
  const whole = (index: number): PgnGame => games[index] ?? blankGame(text);
  const problems = (): Problem[] => games.flatMap((game) => problemsOf(game, options));
  return { spans: games, around: whole, whole, problems, strays };
}

function abridgedGame(text: string, options: ChessOptions, lineage: object): Games | undefined {
  const game = LongGame.read(text, options, lineage);
  return (
    game && {
      spans: [game.span],
      around: (_index, span) => game.around(span),
      whole: () => game.whole(),
      problems: () => game.problems,
      strays: game.strays,
    }
  );
}

function analyze(text: string, options: ChessOptions, lineage?: object): ChessAnalysis<PgnStep> {
  const games = (lineage && abridgedGame(text, options, lineage)) ?? wholeGames(text, options);
  const { spans, strays } = games;
  // Most requests ask for no problem.
  let known: Problem[] | undefined;
  const problems = (): Problem[] =>
    (known ??= games
      .problems()
      .concat(strays.map((stray) => withClosingFix(text, stray)))
      .sort((a, b) => a.start - b.start));
  const indexAt = (offset: number): number =>
    Math.max(0, countLeading(spans.length, (i) => spans[i].start <= offset) - 1);
  const gameAt = (offset: number): PgnGame => games.around(indexAt(offset), { start: offset, end: offset });
  return {
    isChess: true,
    get problems() {
      return problems();
    },
    games: spans.map(({ start, end }, index) => new GameInText({ start, end }, games, index)),
    stepAt: (offset) => PgnStep.atOffset(gameAt(offset), offset),
    hover: (offset) => hover(gameAt(offset), offset),
    hints: (span) =>
      spans.flatMap(({ start, end }, index) =>
        end >= span.start && start <= span.end ? hints(games.around(index, span), span, options) : [],
      ),
    completions: (offset) => completions(gameAt(offset), offset),
    visitGameAt: (offset, visitor) => visitGame(games.whole(indexAt(offset)), [], visitor),
    fixAll: () => respellings(problems()),
    act,
    suggestInsteadOf,
  };
}

export const pgnLanguage: ChessLanguage<PgnStep> = {
  id: 'pgn',
  isChess: true,
  splitter: {
    longestGame: LONGEST_GAME,
    endsInRefusedGame: (text) => [...gameTexts(text)].at(-1)?.refusal !== undefined,
    cuts,
    gameStarts: (text, lineage) => gameStarts(text, lineage && syntaxAbridger(text, lineage)),
  },
  analyze,
  check: checkPgn,
  visit: visitPgn,
  format: (text, _options, surroundings) => formatPgn(text, surroundings).edits,
  formatAndCheck: formatPgn,
  outline,
  folds,
  highlights,
};
