// Turns the mistakes of one game into puzzles.
import { reviewableStart } from '../../../core/chess/reviewable';
import { BLACK, WHITE } from '../../../core/chess/rules/piece';
import { AskedName } from '../../../core/database/askedName';
import { sidesOf } from '../../../core/repertoire/ownGames';
import { t } from '../../../core/text/l10n';
import { quoted } from '../../../core/text/printable';
import { uriName } from '../../../workspace/snapshot/uris';
import type { Server } from '../lsp/server';
import { orRefusal, withReviewer } from './requests';

export function servePuzzles(server: Server): void {
  server.answer('scoresheet/puzzles', 'urgent', (params, { snapshot, task }) =>
    orRefusal(async () => {
      const { game, player } = params;
      const source = `${uriName(game.uri)}:${game.line + 1}`;
      const skip = (reason: string): { puzzles: string[]; mistakes: number; skipped: string } => ({
        puzzles: [],
        mistakes: 0,
        skipped: `${source}: ${reason}`,
      });
      const start = reviewableStart(
        game.language,
        game.text,
        snapshot.documents.get(game.uri)?.options ?? {},
      );
      if (typeof start === 'string') return skip(start);
      const sides =
        player.trim() === '' ? ([WHITE, BLACK] as const) : sidesOf(start.game.tags, new AskedName(player));
      if (sides.length === 0) return skip(t('{0} is not one of its players', quoted(player)));
      const made = await withReviewer(params, task, async (reviewer) =>
        reviewer.makePuzzles({ start, evaluations: await reviewer.evaluate(start), sides, source }),
      );
      return made ?? null;
    }),
  );
}
