import { pgnLanguage } from '../../core/chess/pgn/language';
import type { ChessOptions } from '../../core/chess/steps/language';
import { EXIT } from '../../node/files/failure';
import type { Source } from '../../node/files/source';
import { pickGame } from './pickGame';
import type { Notation, ReplayedGame } from './replay';

async function replayPgn(source: Source, _options: ChessOptions, gameNumber?: number): Promise<ReplayedGame> {
  const excerpt = await pickGame(source, pgnLanguage, gameNumber);
  const analysis = pgnLanguage.analyze(excerpt.text, {});
  const start = analysis.stepAt(0).seek(0);
  const { main, setup } = start.game;
  const problems = analysis.problems.filter(({ severity }) => severity !== 'hint');
  const errors = problems.filter(({ severity }) => severity === 'error');
  const invalidMove = errors.find((error) => error.start === main.nodes.at(main.played)?.token.start);
  const unreported = setup.isChess ? errors.filter((error) => error !== invalidMove) : problems;
  return {
    excerpt,
    start,
    problems,
    invalidMove,
    unreported,
    exitCode: errors.length > 0 ? EXIT.invalid : EXIT.ok,
  };
}

export const PGN: Notation = { id: 'pgn', replay: replayPgn };
