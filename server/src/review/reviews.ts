// The reviews of open games, and what the editor shows of them as the text changes.
import { BLACK, WHITE } from '../../../core/chess/rules/piece';
import {
  LONGEST_BETTER_LINE,
  accuracyOf,
  betterMove,
  judge,
  verdictOn,
  type Evaluations,
  type JudgedMove,
} from '../../../core/chess/study/review';
import { chancesOf, showScore, type Evaluation } from '../../../core/chess/engine/score';
import { t } from '../../../core/text/l10n';
import { memo } from '../../../core/work/memo';
import type { GameDocument } from '../../../workspace/documents/document';
import type { Section } from '../../../workspace/documents/section';
import { Stored, type Snapshot } from '../../../workspace/snapshot/snapshot';
import type { DiagnosticSource, Finding, QuickFix } from '../lsp/findings';
import type { Focus } from '../lsp/focus';
import type { Context } from '../lsp/server';
import type { ReviewSummary } from '../protocol/study';
import { coverageNote } from './coverage';
import {
  followEdit,
  gameAtOffset,
  gameOf,
  startFollowing,
  type FollowedGame,
  type GameInSection,
} from './followedGame';

interface Review {
  readonly id: object;
  readonly followed: FollowedGame;
  /** Nothing while the engine is at work. */
  readonly evaluations?: Evaluations;
}

const REVIEWS = new Stored<readonly Review[]>([], (reviews, before, after) =>
  reviews.map((review) => ({ ...review, followed: followEdit(review.followed, before, after) })),
);

function changeReviews(
  document: GameDocument,
  { store, client }: Context,
  change: (reviews: readonly Review[]) => Review[],
): void {
  store.set(REVIEWS, change, document);
  const current = store.current.documents.get(document.uri);
  // The board shows a review too.
  if (current) client.sendStatus(current);
}

/** The game is followed from now on, since the text may change while the engine works. */
export async function addReview(
  document: GameDocument,
  game: GameInSection,
  evaluate: () => Promise<Evaluations | undefined>,
  context: Context,
): Promise<Evaluations | undefined> {
  const id = {};
  context.store.set(REVIEWS, (reviews) => [...reviews, { id, followed: startFollowing(game) }], document);
  let evaluations: Evaluations | undefined;
  try {
    evaluations = await evaluate();
    return evaluations;
  } finally {
    changeReviews(document, context, (reviews) => {
      const own = reviews.find((each) => each.id === id);
      const others = reviews.filter((each) => each !== own);
      if (!own || !evaluations) return others;
      const isReplaced = (each: Review): boolean =>
        !!each.evaluations && each.followed.game !== undefined && each.followed.game === own.followed.game;
      return [...others.filter((each) => !isReplaced(each)), { ...own, evaluations }];
    });
  }
}

export function clearReviews(document: GameDocument, context: Context): void {
  changeReviews(document, context, (reviews) => reviews.filter(({ evaluations }) => !evaluations));
}

/** What a review says of its game as that is now written. */
const judged = memo((evaluations: Evaluations, written: GameInSection) => {
  const { chess } = written.content;
  const game = gameOf(written);
  if (!chess || !game) return undefined;
  const moves = judge(game.start, evaluations);
  return { moves, lastIndex: game.start.lastIndex, note: coverageNote(chess, game, moves.length) };
});

/** Of two reviews that have come to one game, the later counts. */
function evaluationsByGame(snapshot: Snapshot, document: GameDocument): Map<GameInSection, Evaluations> {
  const byGame = new Map<GameInSection, Evaluations>();
  for (const { followed, evaluations } of REVIEWS.in(snapshot, document))
    if (followed.game && evaluations) byGame.set(followed.game, evaluations);
  return byGame;
}

function fixesFor(section: Section, move: JudgedMove): QuickFix[] {
  const edits =
    section.chess?.suggestInsteadOf(move.step, move.before.line.slice(0, LONGEST_BETTER_LINE)) ?? [];
  return edits.length > 0
    ? [{ title: t('Insert the better move {0}', betterMove(move)), edits: section.textEdits(edits) }]
    : [];
}

export const reviewedMoves: DiagnosticSource = {
  find: (document, snapshot) =>
    [...evaluationsByGame(snapshot, document)].flatMap(([game, evaluations]) => {
      const section = document.sections.find(({ content }) => content === game.content);
      return (judged(evaluations, game)?.moves ?? []).flatMap((move): Finding[] => {
        if (!section || !move.fault) return [];
        const range = section.rangeOf(move.step.span);
        return [
          {
            range,
            severity: 'information',
            code: move.fault,
            message: verdictOn(move),
            fixes: () => fixesFor(section, move),
          },
        ];
      });
    }),
};

function roundedChances({ score }: Evaluation): number {
  return Math.round(10 * chancesOf(score)) / 10;
}

export function reviewSummaryAt(
  snapshot: Snapshot,
  { document, section, cursor }: Focus,
): ReviewSummary | undefined {
  const byGame = evaluationsByGame(snapshot, document);
  const game = byGame.size > 0 ? gameAtOffset(section, cursor.offset) : undefined;
  const evaluations = game && byGame.get(game);
  const review = evaluations && judged(evaluations, game);
  if (!review?.moves.length) return undefined;
  const { moves, lastIndex, note } = review;
  return {
    lastIndex,
    note,
    accuracy: { white: accuracyOf(moves, WHITE), black: accuracyOf(moves, BLACK) },
    points: moves.map((move) => ({
      index: move.step.index,
      chancesBefore: roundedChances(move.before),
      chances: roundedChances(move.after),
      label: `${move.step.label()}  ${showScore(move.after.score)}`,
      fault: move.fault,
      verdict: move.fault && verdictOn(move),
    })),
  };
}
