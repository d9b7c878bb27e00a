// Review Game. An engine runs only during the request.
import { whyNotAnalysable } from '../../../core/chess/engine/analysable';
import { judge, reviewableSteps, type Evaluations } from '../../../core/chess/study/review';
import { t } from '../../../core/text/l10n';
import { EngineFailure } from '../../../core/chess/engine/program';
import { chessStepAt, focusAt } from '../lsp/focus';
import type { Server } from '../lsp/server';
import { coverageNote } from '../review/coverage';
import { gameAtOffset, gameOf } from '../review/followedGame';
import { addReview, clearReviews } from '../review/reviews';
import { analysable, orRefusal, withReviewer } from './requests';

export function serveReviews(server: Server): void {
  server.answer('scoresheet/review', 'urgent', (params, context) =>
    orRefusal(async () => {
      const focus = focusAt(context.snapshot, params);
      const start = analysable(chessStepAt(focus)?.seek(0));
      const plies = reviewableSteps(start).length - 1;
      if (plies === 0) analysable(start.seek(1));
      const written = focus && gameAtOffset(focus.section, focus.cursor.offset);
      const chess = focus?.section.chess;
      const game = written && gameOf(written);
      if (!written || !chess || !game || plies === 0)
        throw new EngineFailure(t('There are no moves to review.'));
      const onProgress = (done: number, total: number): void =>
        context.client.notify('scoresheet/reviewProgress', { done, total });
      // One engine, so that the other cores stay free for typing.
      const evaluate = (): Promise<Evaluations | undefined> =>
        withReviewer({ ...params, engines: 1 }, context.task, (reviewer) =>
          reviewer.evaluate(start, onProgress),
        );
      const evaluations = await addReview(focus.document, written, evaluate, context);
      if (!evaluations) return null;
      const moves = judge(start, evaluations);
      const counts = ['blunder', 'mistake', 'inaccuracy'].map(
        (name) => moves.filter(({ fault }) => fault === name).length,
      );
      const sentences = [
        t('Blunders: {0}. Mistakes: {1}. Inaccuracies: {2}.', ...counts),
        coverageNote(chess, game, moves.length),
        plies < start.lastIndex && whyNotAnalysable(start.seek(plies + 1)),
      ];
      return { summary: sentences.filter(Boolean).join(' ') };
    }),
  );

  server.answer('scoresheet/clearReview', 'urgent', ({ uri }, context) => {
    const document = context.snapshot.documents.get(uri);
    if (document) clearReviews(document, context);
    return null;
  });
}
