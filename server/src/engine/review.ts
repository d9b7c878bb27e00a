// Review Game, and what is done with its result. The engines run only during the request.
import { whyNotAnalysable } from '../../../core/chess/engine/analysable';
import { EngineFailure } from '../../../core/chess/engine/program';
import { reviewableStart } from '../../../core/chess/reviewable';
import { annotate } from '../../../core/chess/study/annotate';
import { FAULTS, judge, mainLineScope } from '../../../core/chess/study/review';
import type { Refusal } from '../../../core/language/contract';
import { t } from '../../../core/text/l10n';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import { chessStepAt, focusAt, type Focus } from '../lsp/focus';
import type { Server } from '../lsp/server';
import { coverageNote } from '../review/coverage';
import { gameAtOffset, gameOf } from '../review/followedGame';
import { clearReviews, keepReview, reviewAt } from '../review/reviews';
import { clearRepertoireFaults } from './repertoireCheck';
import { analysable, orRefusal, progressOf, withReviewer } from './requests';

function reviewedText(
  snapshot: Snapshot,
  focus: Focus | undefined,
): { version: number; text: string } | Refusal {
  const review = focus && reviewAt(snapshot, focus);
  if (!focus || !review?.moves.length)
    return { refusal: t('This game has no review. Run Review Game first.') };
  if (review.isSaved) return { refusal: t('The review is in the text already.') };
  const { language, options, version } = focus.document;
  const start = reviewableStart(language.id, review.written.text, options);
  if (typeof start === 'string') return { refusal: t('The review was not saved. {0}', start) };
  return {
    version,
    text: annotate(start, { ...mainLineScope(start, review.sides), evaluations: review.evaluations }),
  };
}

export function serveReviews(server: Server): void {
  server.answer('scoresheet/review', 'urgent', (params, context) =>
    orRefusal(async () => {
      const focus = focusAt(context.snapshot, params);
      const start = analysable(chessStepAt(focus)?.seek(0));
      const scope = mainLineScope(start);
      const plies = scope.lines[0].length - 1;
      if (plies === 0) analysable(start.seek(1));
      const written = focus && gameAtOffset(focus.section, focus.cursor.offset);
      const chess = focus?.section.chess;
      const game = written && gameOf(written);
      if (!written || !chess || !game || plies === 0)
        throw new EngineFailure(t('There are no moves to review.'));

      const onProgress = progressOf('scoresheet/review', context);
      // A review goes with its document.
      const listener = context.store.onDidChange(
        ({ after }) => after.documents.has(params.uri) || context.task.cancel(),
      );
      const review = await withReviewer(params, context, (reviewer) =>
        keepReview(focus.document, written, () => reviewer.review({ scope, onProgress }), context),
      ).finally(() => listener.dispose());
      if (!review) return null;
      const moves = judge(review);
      const counts = FAULTS.toReversed().map((name) => moves.filter(({ fault }) => fault === name).length);
      const sentences = [
        t('Blunders: {0}. Mistakes: {1}. Inaccuracies: {2}.', ...counts),
        coverageNote(chess, game, moves.length),
        plies < start.lastIndex && whyNotAnalysable(start.seek(plies + 1)),
      ];
      return { summary: sentences.filter(Boolean).join(' ') };
    }),
  );

  server.answer('scoresheet/isReviewed', 'urgent', (params, { snapshot }) => {
    const focus = focusAt(snapshot, params);
    return (focus && reviewAt(snapshot, focus)?.isWhole) ?? false;
  });

  server.answer('scoresheet/reviewedText', 'urgent', (params, { snapshot }) =>
    reviewedText(snapshot, focusAt(snapshot, params)),
  );

  server.answer('scoresheet/clearReview', 'urgent', ({ uri }, context) => {
    const document = context.snapshot.documents.get(uri);
    if (document) clearReviews(document, context);
    clearRepertoireFaults(context);
    return null;
  });
}
