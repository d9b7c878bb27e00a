import { Forecaster } from '../../../core/games/snake/forecast';
import type { SnakeGame } from '../../../core/games/snake/game';
import type { HighScores } from '../../../core/games/snake/highScores';
import type { Server } from '../lsp/server';

/** A platform with no disk gives no `highScores`. */
export function answerGameQueries(
  server: Server,
  highScores?: (stopped?: SnakeGame, game?: string) => HighScores,
): void {
  const forecaster = new Forecaster();
  server.answer('scoresheet/gameQuery', 'urgent', ({ query }) => {
    if (query.kind === 'forecast') {
      const forecast = forecaster.forecast(query.settings, query.moves);
      return forecast ? { kind: 'forecast', forecast } : null;
    }
    const stopped = query.stopped && forecaster.gameAfter(query.stopped.settings, query.stopped.moves);
    // A record can be undone and played on, and each new game has a seed of its own.
    const game = stopped && `level ${stopped.settings.level}, seed ${stopped.settings.seed}`;
    return highScores ? { kind: 'highScores', ...highScores(stopped, game) } : null;
  });
}
