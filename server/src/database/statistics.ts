// What the database says of moves in the text: how often each was played, and which is new.
import type { CancellationToken, InlayHint, Position as TextPosition } from 'vscode-languageserver';
import type { Move } from '../../../core/chess/rules/move';
import { sideName } from '../../../core/chess/rules/names';
import { WHITE } from '../../../core/chess/rules/piece';
import type { Position } from '../../../core/chess/rules/position';
import { writeUci } from '../../../core/chess/rules/uci';
import { Explorer, scoreOf, type MoveStatistics } from '../../../core/database/explorer';
import { isCopyOf } from '../../../core/database/copies/marker';
import { EVERY_GAME } from '../../../core/database/filters';
import { firstNewMove, hasGamesForNovelty } from '../../../core/database/novelty';
import { patternOf } from '../../../core/database/patterns';
import { originOf } from '../../../core/database/segment';
import type { GameTable } from '../../../core/database/table';
import type { Work } from '../../../core/database/work';
import type { Span } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import type { GameDocument } from '../document/document';
import type { Section } from '../document/section';
import type { Session } from '../session';
import { inSlices } from '../slices';
import type { Part } from './database';
import { gameAt, type Hit } from './games';
import { selectParts } from './searches';
import { addressIn } from './uris';

/** More than any screen shows. */
const MOST_GAMES_HINTED = 40;

export interface DescribedMove {
  readonly games: number;
  /** "49317 games, 54% for White" */
  readonly brief: string;
  readonly sentence: string;
}

function* explored(parts: readonly Part[], position: Position): Work<Explorer> {
  const explorer = new Explorer(patternOf(position));
  for (const part of yield* selectParts(parts, EVERY_GAME, 'counting')) yield explorer.add(part);
  return explorer;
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
  { database }: Session,
  uri: string,
  position: Position,
  token: CancellationToken,
): Promise<(move: Move) => DescribedMove | undefined> {
  const { parts, coverage } = await database.snapshot('typing');
  const { games, moves } = (await inSlices(explored(parts, position), token)).result();
  return (move) => {
    const played =
      games > Number(!database.leftOut.includes(uri))
        ? moves.find(({ uci }) => uci === writeUci(position, move))
        : undefined;
    return played && describe(played, games, position, coverage.indexing !== undefined);
  };
}

function gameStartingAt(
  parts: readonly Part[],
  uri: string,
  { line, character }: TextPosition,
): Hit | undefined {
  for (const part of parts.filter((each) => each.uri === uri && each.origin.line <= line).toReversed()) {
    for (let game = 0; game < part.table.count; game++) {
      const origin = originOf(part, game);
      if (origin.line === line && origin.column === character) return { part, game };
    }
  }
  return undefined;
}

/** Marks the first move of each game in view that leads to a position which no other game has. */
export async function noveltyHints(
  { database }: Session,
  document: GameDocument,
  spans: readonly (readonly [Section, Span])[],
  token: CancellationToken,
): Promise<InlayHint[]> {
  const { sections, uri, language } = document;
  if (!language.isChess || !(await database.settings()).noveltyHints) return [];
  const { parts, coverage } = await database.snapshot('typing');
  // Any change to the files may move a novelty.
  database.oweHints();
  if (coverage.indexing || coverage.games === 0 || document.sections !== sections) return [];
  const address = addressIn(uri);
  const original = address && gameAt(parts, address);
  const counted = await inSlices(selectParts(parts, EVERY_GAME, 'counting'), token);
  if (!hasGamesForNovelty(counted)) return [];
  const hints: InlayHint[] = [];
  for (const [section, span] of spans.slice(0, MOST_GAMES_HINTED)) {
    const games = section.chess?.games.filter(
      (game) => game.span.start <= span.end && game.span.end >= span.start,
    );
    for (const { start, span: own } of games?.slice(0, MOST_GAMES_HINTED) ?? []) {
      const inHand = original ?? gameStartingAt(parts, uri, section.positionAt(own.start));
      const isOwn = (table: GameTable, game: number): boolean =>
        !!inHand && isCopyOf(table, game, inHand.part.table, inHand.game);
      const offset = (await inSlices(firstNewMove(start, counted, isOwn), token))?.span.end ?? -1;
      if (offset < span.start || offset > span.end) continue;
      const tooltip = t('No other game in the database reaches this position');
      hints.push({ position: section.positionAt(offset), label: t('novelty'), tooltip, paddingLeft: true });
    }
  }
  return document.sections === sections ? hints : [];
}
