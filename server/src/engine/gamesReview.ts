// Review My Games: reviews some games of a document one after the other, and adds them up.
import type { Position } from 'vscode-languageserver';
import { whyNotAnalysable } from '../../../core/chess/engine/analysable';
import { title } from '../../../core/chess/pgn/header';
import { reviewableStart } from '../../../core/chess/reviewable';
import { positionKey } from '../../../core/chess/rules/key';
import { rateMoves } from '../../../core/chess/study/accuracy';
import { whatToTrain } from '../../../core/chess/study/advice';
import { judge, mainLineScope, type Review } from '../../../core/chess/study/review';
import { Summary } from '../../../core/chess/study/summary';
import { t } from '../../../core/text/l10n';
import { printable } from '../../../core/text/printable';
import type { GameDocument } from '../../../workspace/documents/document';
import type { Reviewer } from '../../../workspace/questions/review';
import { focusAt } from '../lsp/focus';
import { fromEverySection, type Context, type Server } from '../lsp/server';
import type { MoveAddress, StudyRequests } from '../protocol/study';
import { gameAtOffset, gameOf, gamesIn, tagsOf, type GameInSection } from '../review/followedGame';
import { keepReview, reviewOf } from '../review/reviews';
import { ownSides } from './ownSides';
import { orRefusal, progressOf, withReviewer } from './requests';

type Asked = StudyRequests['scoresheet/reviewGames']['params'];

/** Games that need no engine come by the hundred, and each report holds every fault so far. */
const MOST_UNREPORTED = 200;

/** Has the engine review a game, and keeps that with the game if its text is still in the document. */
async function reviewAndKeep(
  { uri }: GameDocument,
  written: GameInSection,
  review: () => Promise<Review>,
  context: Context,
): Promise<Review> {
  const current = context.store.current.documents.get(uri);
  const isThere = current?.sections.some(({ content }) => content === written.content);
  return current && isThere ? keepReview(current, written, review, context) : review();
}

async function reviewAll(
  document: GameDocument,
  { uri, games, player }: Asked,
  reviewer: Reviewer,
  context: Context,
): Promise<void> {
  const { snapshot, client, task } = context;
  const summary = new Summary<MoveAddress & { title: string }>();
  const skipped: string[] = [];
  const progress = progressOf('scoresheet/reviewGames', context);
  let reported = 0;

  function report(done: number): void {
    if (done === reported) return;
    reported = done;
    const tables = summary.tables();
    client.notify('scoresheet/gamesReviewed', { done, tables, advice: whatToTrain(tables), skipped });
  }

  /** Gives the reason if the game is left out. */
  async function add(position: Position, done: number): Promise<string | undefined> {
    const focus = focusAt(snapshot, { uri, position });
    const written = focus && gameAtOffset(focus.section, focus.cursor.offset);
    if (!written) return t('There is no chess game here');
    const start = reviewableStart(document.language.id, written.text, document.options);
    if (typeof start === 'string') return start;
    const sides = ownSides(start, player);
    if (typeof sides === 'string') return sides;
    const scope = mainLineScope(start, sides);
    const earlier = reviewOf(snapshot, document, written);
    const isKnown =
      earlier?.isWhole && earlier.hasReplies && sides.every((side) => earlier.sides.includes(side));
    if (!isKnown) report(done);
    const onProgress = (share: number): void => progress((done + share) / games.length);
    const review = isKnown
      ? { ...scope, evaluations: earlier.evaluations }
      : await reviewAndKeep(document, written, () => reviewer.review({ scope, onProgress }), context);
    if (task.signal.aborted) return undefined;
    const game = { uri, tags: tagsOf(written), title: printable(title(start.game) ?? '') };
    summary.add(rateMoves(judge(review)), ({ to }) => ({
      ...game,
      index: to.step.index,
      positionKey: to.positionKey,
    }));
    return undefined;
  }

  for (const [done, position] of games.entries()) {
    const reason = await add(position, done);
    if (task.signal.aborted) return;
    if (reason) skipped.push(t('Line {0}: {1}', position.line + 1, reason));
    if (done + 1 === games.length || done - reported >= MOST_UNREPORTED) report(done + 1);
    await task.pause();
  }
}

async function locate(
  document: GameDocument,
  address: MoveAddress,
  context: Context,
): Promise<Position | null> {
  const found = await fromEverySection(document, context, (section) =>
    gamesIn(section.content).flatMap((game) => {
      if (!game.text.replace(/\s/g, '').startsWith(address.tags)) return [];
      const step = gameOf(game)?.start.seek(address.index);
      const isThere = step && !whyNotAnalysable(step) && positionKey(step.position()) === address.positionKey;
      return isThere ? section.positionAt(step.span.end) : [];
    }),
  );
  return found.at(0) ?? null;
}

export function serveGamesReview(server: Server): void {
  server.answer('scoresheet/reviewGames', 'background', (params, context) =>
    orRefusal(async () => {
      const document = context.snapshot.documents.get(params.uri);
      if (document?.version !== params.version)
        return { refusal: t('The text has changed meanwhile. Choose the games again.') };
      await withReviewer(params, context, (reviewer) => reviewAll(document, params, reviewer, context));
      return null;
    }),
  );

  server.answer('scoresheet/locateMove', 'urgent', (address, context) => {
    const document = context.snapshot.documents.get(address.uri);
    return document ? locate(document, address, context) : null;
  });
}
