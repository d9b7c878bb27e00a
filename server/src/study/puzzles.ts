// Turns the mistakes of one game into puzzles.
import { reviewableStart } from '../../../core/chess/reviewable';
import { BLACK, WHITE } from '../../../core/chess/rules/piece';
import { AskedName } from '../../../core/database/askedName';
import { sidesOf } from '../../../core/repertoire/ownGames';
import { t } from '../../../core/text/l10n';
import { quoted } from '../../../core/text/printable';
import { Engine } from '../../../node/engine/engine';
import { evaluateGame } from '../../../node/engine/evaluate';
import { puzzlesOf } from '../../../node/engine/solve';
import { usefulThreads } from '../../../node/pool';
import { uriName } from '../database/uris';
import type { Session } from '../session';
import { depthOf, orRefusal, programOf, signalOf } from './engineUse';

export function servePuzzles(session: Session): void {
  session.answer('scoresheet/puzzles', (params, token) =>
    orRefusal(async () => {
      const { game, player } = params;
      const source = `${uriName(game.uri)}:${game.line + 1}`;
      const skip = (reason: string): { puzzles: string[]; mistakes: number; skipped: string } => ({
        puzzles: [],
        mistakes: 0,
        skipped: `${source}: ${reason}`,
      });
      const start = reviewableStart(game.language, game.text, session.documents.get(game.uri)?.options ?? {});
      if (typeof start === 'string') return skip(start);
      const sides =
        player.trim() === '' ? ([WHITE, BLACK] as const) : sidesOf(start.game.tags, new AskedName(player));
      if (sides.length === 0) return skip(t('{0} is not one of its players', quoted(player)));
      const [program, limit, signal] = [programOf(params), { depth: depthOf(params) }, signalOf(token)];
      const engines = Array.from({ length: usefulThreads(Infinity) }, () => new Engine(program));
      try {
        const evaluations = await evaluateGame(engines, start, limit, () => undefined, signal);
        const made =
          !signal.aborted && (await puzzlesOf(engines, { start, evaluations, sides, source }, limit, signal));
        return made && !signal.aborted ? made : null;
      } finally {
        for (const engine of engines) engine.quit();
      }
    }),
  );
}
