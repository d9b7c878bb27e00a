// What the database says of moves in the text: how often each was played, and which is new.
import type { InlayHint, Position as TextPosition } from 'vscode-languageserver';
import type { Move } from '../../../core/chess/rules/move';
import { sideName } from '../../../core/chess/rules/names';
import { WHITE } from '../../../core/chess/rules/piece';
import type { Position } from '../../../core/chess/rules/position';
import { writeUci } from '../../../core/chess/rules/uci';
import { isCopyOf } from '../../../core/database/copies/marker';
import { scoreOf, type MoveStatistics } from '../../../core/database/explorer';
import { EVERY_GAME } from '../../../core/database/filters/query';
import { firstNewMove, hasGamesForNovelty } from '../../../core/database/novelty';
import { patternOf } from '../../../core/database/patterns';
import { originOf } from '../../../core/database/segment';
import type { GameTable } from '../../../core/database/table';
import type { Span } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import type { GameDocument } from '../../../workspace/documents/document';
import type { Section } from '../../../workspace/documents/section';
import { explorePosition } from '../../../workspace/questions/explore';
import type { FileSegment } from '../../../workspace/snapshot/fileSource';
import type { Context } from '../lsp/server';
import { addressIn, gameAt, type WorkspaceGame } from './games';

/** More than any screen shows. */
const MOST_GAMES_HINTED = 40;

export interface DescribedMove {
  readonly games: number;
  /** "49317 games, 54% for White" */
  readonly brief: string;
  readonly sentence: string;
}

function describe(
  move: MoveStatistics,
  total: number,
  { turn }: Position,
  isPartial: boolean,
): DescribedMove {
  const { games, white, black } = move;
  const score = scoreOf({ ...move, wins: turn === WHITE ? white : black });
  const rest = [
    ...(score === undefined ? [] : [t('{0}% for {1}', score, sideName(turn))]),
    ...(isPartial ? [t('so far')] : []),
  ];
  return {
    games,
    brief: [games === 1 ? t('1 game') : t('{0} games', games), ...rest].join(', '),
    sentence: [t('Played here in {0} of {1} games', games, total), ...rest].join(', '),
  };
}

/** Says nothing of a position that only the game in hand reaches. */
export async function statisticsAt(
  position: Position,
  uri: string,
  context: Context,
): Promise<(move: Move) => DescribedMove | undefined> {
  const database = await context.database('typing');
  const { snapshot, coverage } = database;
  const { games, moves } = (
    await explorePosition(database, { pattern: patternOf(position), query: EVERY_GAME })
  ).result();
  return (move) => {
    const played =
      games > Number(!snapshot.leftOut.includes(uri))
        ? moves.find(({ uci }) => uci === writeUci(position, move))
        : undefined;
    return played && describe(played, games, position, coverage.indexing !== undefined);
  };
}

function gameStartingAt(
  segments: readonly FileSegment[],
  uri: string,
  { line, character }: TextPosition,
): WorkspaceGame | undefined {
  for (const segment of segments
    .filter((each) => each.uri === uri && each.origin.line <= line)
    .toReversed()) {
    for (let game = 0; game < segment.table.count; game++) {
      const origin = originOf(segment, game);
      if (origin.line === line && origin.column === character) return { segment, game };
    }
  }
  return undefined;
}

/** Marks the first move of each game in view that leads to a position which no other game has. */
export async function noveltyHints(
  { uri }: GameDocument,
  spans: readonly (readonly [Section, Span])[],
  database: WorkspaceDatabase,
): Promise<InlayHint[]> {
  const { segments, coverage } = database;
  if (coverage.indexing || coverage.games === 0) return [];
  const address = addressIn(uri);
  const original = address && gameAt(segments, address);
  const counted = await database.selectAll(EVERY_GAME, 'counting');
  if (!hasGamesForNovelty(counted)) return [];
  const hints: InlayHint[] = [];
  for (const [section, span] of spans.slice(0, MOST_GAMES_HINTED)) {
    const games = section.chess?.games.filter(
      (game) => game.span.start <= span.end && game.span.end >= span.start,
    );
    for (const { start, span: own } of games?.slice(0, MOST_GAMES_HINTED) ?? []) {
      const inHand = original ?? gameStartingAt(segments, uri, section.positionAt(own.start));
      const isOwn = (table: GameTable, game: number): boolean =>
        !!inHand && isCopyOf(table, game, inHand.segment.table, inHand.game);
      const offset = (await database.run(firstNewMove(start, counted, isOwn)))?.span.end ?? -1;
      if (offset < span.start || offset > span.end) continue;
      const tooltip = t('No other game in the database reaches this position');
      hints.push({ position: section.positionAt(offset), label: t('novelty'), tooltip, paddingLeft: true });
    }
  }
  return hints;
}
