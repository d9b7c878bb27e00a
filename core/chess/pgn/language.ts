import type { Problem } from '../../language/contract';
import { countLeading } from '../../text/search';
import type { ChessAnalysis, ChessLanguage, ChessOptions } from '../steps/language';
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

function analyze(text: string, options: ChessOptions): ChessAnalysis<PgnStep> {
  const { sources, strays } = readWhole(text);
  const games = sources.map((source) => playGame(text, source));
  // Most requests ask for no problem.
  let known: Problem[] | undefined;
  const problems = (): Problem[] =>
    (known ??= games
      .flatMap((game) => problemsOf(game, options))
      .concat(strays.map((stray) => withClosingFix(text, stray)))
      .sort((a, b) => a.start - b.start));
  const gameAt = (offset: number): PgnGame =>
    games[Math.max(0, countLeading(games.length, (i) => games[i].start <= offset) - 1)] ?? blankGame(text);
  return {
    isChess: true,
    get problems() {
      return problems();
    },
    games: games.map((game) => ({
      span: { start: game.start, end: game.end },
      start: PgnStep.start(game),
    })),
    stepAt: (offset) => PgnStep.atOffset(gameAt(offset), offset),
    hover: (offset) => hover(gameAt(offset), offset),
    hints: (span) =>
      games.flatMap((game) =>
        game.end >= span.start && game.start <= span.end ? hints(game, span, options) : [],
      ),
    completions: (offset) => completions(gameAt(offset), offset),
    visitGameAt: (offset, visitor) => visitGame(gameAt(offset), [], visitor),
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
    gameStarts,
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
