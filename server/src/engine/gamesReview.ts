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
import { expectReview, reviewOf } from '../review/reviews';
import { ownSides } from './ownSides';
import { orRefusal, progressOf, withReviewer } from './requests';

type Asked = StudyRequests['scoresheet/reviewGames']['params'];

interface WaitingGame {
  readonly written: GameInSection;
  readonly line: number;
  readonly expected: ReturnType<typeof expectReview>;
}

async function reviewAll(
  document: GameDocument,
  games: readonly WaitingGame[],
  player: string,
  reviewer: Reviewer,
  context: Context,
): Promise<void> {
  const { snapshot, client, task } = context;
  const summary = new Summary<MoveAddress & { title: string }>();
  const skipped: string[] = [];
  const progress = progressOf('scoresheet/reviewGames', context);

  async function add({ written, expected }: WaitingGame, done: number): Promise<string | undefined> {
    const start = reviewableStart(document.language.id, written.text, document.options);
    if (typeof start === 'string') return start;
    const sides = ownSides(start, player);
    if (typeof sides === 'string') return sides;
    const scope = mainLineScope(start, sides);
    const earlier = reviewOf(snapshot, document, written);
    const isKnown =
      earlier?.isWhole && earlier.hasReplies && sides.every((side) => earlier.sides.includes(side));
    const review: Review = isKnown
      ? { ...scope, evaluations: earlier.evaluations }
      : await reviewer.review({ scope, onProgress: (share) => progress((done + share) / games.length) });
    if (task.signal.aborted) return undefined;
    if (!isKnown) expected.end(review);
    const game = { uri: document.uri, tags: tagsOf(written), title: printable(title(start.game) ?? '') };
    summary.add(rateMoves(judge(review)), ({ to }) => ({
      ...game,
      index: to.step.index,
      positionKey: to.positionKey,
    }));
    return undefined;
  }

  for (const [done, game] of games.entries()) {
    const reason = await add(game, done);
    if (task.signal.aborted) return;
    if (reason) skipped.push(t('Line {0}: {1}', game.line + 1, reason));
    const tables = summary.tables();
    client.notify('scoresheet/gamesReviewed', { tables, advice: whatToTrain(tables), skipped });
    await task.pause();
  }
}

function waitingGames({ uri, games }: Asked, document: GameDocument, context: Context): WaitingGame[] {
  return games.flatMap((position) => {
    const focus = focusAt(context.snapshot, { uri, position });
    const written = focus && gameAtOffset(focus.section, focus.cursor.offset);
    return written
      ? { written, line: position.line, expected: expectReview(document, written, context) }
      : [];
  });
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
      const games = waitingGames(params, document, context);
      try {
        await withReviewer(params, context, (reviewer) =>
          reviewAll(document, games, params.player, reviewer, context),
        );
      } finally {
        for (const { expected } of games) expected.end();
      }
      return null;
    }),
  );

  server.answer('scoresheet/locateMove', 'urgent', (address, context) => {
    const document = context.snapshot.documents.get(address.uri);
    return document ? locate(document, address, context) : null;
  });
}
