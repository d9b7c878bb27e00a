// Turns the mistakes of one game into puzzles.
import { reviewableStart } from '../../../core/chess/reviewable';
import { positionKey } from '../../../core/chess/rules/key';
import { mainLineScope } from '../../../core/chess/study/review';
import { puzzlesIn } from '../../../core/database/selector';
import type { GameTable } from '../../../core/database/table';
import { uriName } from '../../../workspace/snapshot/uris';
import type { Server } from '../lsp/server';
import { ownSides } from './ownSides';
import { orRefusal, withReviewer } from './requests';

function puzzlePositions(table: GameTable): number[] {
  return puzzlesIn(table).flatMap((game) => {
    const start = table.startOf(game);
    return start ? positionKey(start) : [];
  });
}

export function servePuzzles(server: Server): void {
  server.answer('scoresheet/madePuzzles', 'background', async (_params, context) => {
    const positions: number[] = [];
    for (const { table } of (await context.database('whole')).segments) {
      for (const key of puzzlePositions(table)) positions.push(key);
      await context.task.pause();
    }
    return positions;
  });

  server.answer('scoresheet/puzzles', 'urgent', (params, context) =>
    orRefusal(async () => {
      const { game, player } = params;
      const source = `${uriName(game.uri)}:${game.line + 1}`;
      const start = reviewableStart(
        game.language,
        game.text,
        context.snapshot.documents.get(game.uri)?.options ?? {},
      );
      if (typeof start === 'string') return { skipped: `${source}: ${start}` };
      const sides = ownSides(start, player);
      if (typeof sides === 'string') return { skipped: `${source}: ${sides}` };
      const made = new Set(params.made);
      const found = await withReviewer(params, context, async (reviewer) => {
        const review = await reviewer.review({ scope: mainLineScope(start, sides) });
        return reviewer.makePuzzles({ start, review, source, made });
      });
      return found ? { ...found, made: [...made] } : null;
    }),
  );
}
