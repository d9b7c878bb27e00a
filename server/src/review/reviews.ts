// The reviews of open games: those that an engine has just made, and those that the text holds.
import { PgnStep } from '../../../core/chess/pgn/step';
import type { Colour } from '../../../core/chess/rules/piece';
import {
  judge,
  mainLineScope,
  type Evaluations,
  type JudgedMove,
  type Review,
} from '../../../core/chess/study/review';
import { mayHoldReview, savedReview } from '../../../core/chess/study/savedReview';
import { memo } from '../../../core/work/memo';
import type { GameDocument } from '../../../workspace/documents/document';
import type { SectionContent } from '../../../workspace/documents/sectionContent';
import { Stored, type Snapshot } from '../../../workspace/snapshot/snapshot';
import type { Focus } from '../lsp/focus';
import type { Context } from '../lsp/server';
import { coverageNote } from './coverage';
import {
  followEdit,
  gameAtOffset,
  gameOf,
  startFollowing,
  type FollowedGame,
  type GameInSection,
} from './followedGame';

interface EngineResult {
  readonly evaluations: Evaluations;
  readonly sides: readonly Colour[];
}

interface KeptReview {
  readonly id: object;
  readonly followed: FollowedGame;
  /** Nothing while the engine is at work. */
  readonly result?: EngineResult;
}

/** What a review says of its game as that is now written. */
export interface GameReview extends Review {
  readonly written: GameInSection;
  readonly moves: readonly JudgedMove[];
  readonly lastIndex: number;
  readonly note?: string;
  /** It covers every move that can be judged. */
  readonly isWhole: boolean;
  readonly isSaved: boolean;
  /** It knows the engine's reply to each fault. */
  readonly hasReplies: boolean;
}

const REVIEWS = new Stored<readonly KeptReview[]>([], (reviews, before, after) =>
  reviews.map((review) => ({ ...review, followed: followEdit(review.followed, before, after) })),
);

/** Set by Clear Review, which never edits. */
export const HIDES_SAVED = new Stored(false);

function changeReviews(
  document: GameDocument,
  { store, client }: Context,
  change: (reviews: readonly KeptReview[]) => KeptReview[],
): void {
  store.set(REVIEWS, change, document);
  const current = store.current.documents.get(document.uri);
  // The board shows a review too.
  if (current) client.sendStatus(current);
}

/** The game is followed from now on, since the text may change while the engine works. Nothing is kept if that is cancelled. */
export async function keepReview(
  document: GameDocument,
  game: GameInSection,
  makeReview: () => Promise<Review>,
  context: Context,
): Promise<Review> {
  const id = {};
  context.store.set(REVIEWS, (reviews) => [...reviews, { id, followed: startFollowing(game) }], document);
  let result: EngineResult | undefined;
  try {
    const review = await makeReview();
    if (!context.task.signal.aborted) result = { evaluations: review.evaluations, sides: review.sides };
    return review;
  } finally {
    changeReviews(document, context, (reviews) => {
      const own = reviews.find((each) => each.id === id);
      const others = reviews.filter((each) => each !== own);
      if (!own || !result) return others;
      const isReplaced = (each: KeptReview): boolean =>
        !!each.result && each.followed.game !== undefined && each.followed.game === own.followed.game;
      return [...others.filter((each) => !isReplaced(each)), { ...own, result }];
    });
  }
}

export function clearReviews(document: GameDocument, context: Context): void {
  context.store.set(HIDES_SAVED, () => true, document);
  changeReviews(document, context, (reviews) => reviews.filter(({ result }) => !result));
}

function described(
  written: GameInSection,
  review: Review,
): Omit<GameReview, 'isSaved' | 'hasReplies'> | undefined {
  const { chess } = written.content;
  const game = gameOf(written);
  if (!chess || !game) return undefined;
  const moves = judge(review);
  const note = coverageNote(chess, game, moves.length);
  return {
    ...review,
    written,
    moves,
    note,
    lastIndex: game.start.lastIndex,
    isWhole: moves.length === review.lines[0].length - 1,
  };
}

/** The one that the game's text holds. */
export function readReview(written: GameInSection): GameReview | undefined {
  const start = mayHoldReview(written.text) ? gameOf(written)?.start : undefined;
  const saved = start instanceof PgnStep ? savedReview(start) : undefined;
  const review = saved && described(written, saved);
  return review && { ...review, isSaved: true, hasReplies: saved.hasReplies };
}

/** It holds every position of its game, so it is kept only for the games that are asked about. */
const reviewInText = memo(readReview);

function isSameAs(saved: GameReview | undefined, moves: readonly JudgedMove[]): boolean {
  const scores = (all: readonly JudgedMove[]): string =>
    JSON.stringify(all.map(({ after, fault }) => [after.score, fault]));
  return !!saved?.hasReplies && scores(saved.moves) === scores(moves);
}

const reviewByEngine = memo(
  ({ evaluations, sides }: EngineResult, written: GameInSection): GameReview | undefined => {
    const start = gameOf(written)?.start;
    const review = start && described(written, { ...mainLineScope(start, sides), evaluations });
    return review && { ...review, isSaved: isSameAs(reviewInText(written), review.moves), hasReplies: true };
  },
);

/** Of two that have come to one game, the later counts. */
export function engineReviews(
  snapshot: Snapshot,
  document: GameDocument,
): Map<GameInSection, () => GameReview | undefined> {
  const byGame = new Map<GameInSection, () => GameReview | undefined>();
  for (const {
    followed: { game },
    result,
  } of REVIEWS.in(snapshot, document))
    if (game && result) byGame.set(game, () => reviewByEngine(result, game));
  return byGame;
}

export function reviewOf(
  snapshot: Snapshot,
  document: GameDocument,
  game: GameInSection,
): GameReview | undefined {
  const fresh = engineReviews(snapshot, document).get(game);
  if (fresh) return fresh();
  return HIDES_SAVED.in(snapshot, document) ? undefined : reviewInText(game);
}

const mayHoldAny = memo(({ text }: SectionContent) => mayHoldReview(text));

export function reviewAt(snapshot: Snapshot, { document, section, cursor }: Focus): GameReview | undefined {
  if (REVIEWS.in(snapshot, document).length === 0 && !mayHoldAny(section.content)) return undefined;
  const game = gameAtOffset(section, cursor.offset);
  return game && reviewOf(snapshot, document, game);
}
