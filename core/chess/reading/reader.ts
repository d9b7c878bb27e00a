// What the board asks about the game at a cursor, besides its frame.
import type { Refusal } from '../../language/contract';
import { cursorOn, gameIndexAt, stepUnder, type Cursor } from '../../language/frame';
import { t } from '../../text/l10n';
import type { ChessAnalysis } from '../steps/language';
import type { ChessStep } from '../steps/step';
import { START_KEY, START_OFFSET } from './listedGame';
import { listingsOf, type Listings } from './listings';
import type { HeldStretch, MoveList, MoveListQuery, StoredGraphs } from './moveList';
import { storedGraphs } from './storedFigures';
import { errorKey } from './stretch';

/** In half-moves. A move file may be far longer than any game, and is listed anew at each key. */
const LONGEST_LIST = 100_000;

export function offsetOfMove({ index, span }: ChessStep): number {
  return index === 0 ? START_OFFSET : span.start;
}

function gameAt(analysis: ChessAnalysis, { offset }: Cursor): Listings | undefined {
  const start = analysis.games.at(gameIndexAt(analysis, offset))?.span.start ?? 0;
  return analysis.stepAt(start).seek(0).lastIndex > LONGEST_LIST ? undefined : listingsOf(analysis, start);
}

export function moveListAt(
  analysis: ChessAnalysis,
  cursor: Cursor,
  query: MoveListQuery,
  textId: string,
): MoveList | Refusal {
  const game = gameAt(analysis, cursor);
  const step = stepUnder(analysis, cursor);
  if (game && step) return { textId, ...game.stretch(offsetOfMove(step), query) };
  return { refusal: t('A main line of over {0} half-moves is not listed', LONGEST_LIST) };
}

/** Nothing if the pane has the move, or has another text and will ask anyway. */
export function stretchAfterJump(
  analysis: ChessAnalysis,
  cursor: Cursor,
  { textId, offset }: { readonly textId: string; readonly offset: number },
  held: HeldStretch | undefined,
): MoveList | undefined {
  if (held?.textId !== textId || (offset >= held.first && offset <= held.last)) return undefined;
  const list = moveListAt(analysis, cursor, held.query, textId);
  return 'refusal' in list ? undefined : list;
}

export function graphsAt(analysis: ChessAnalysis, cursor: Cursor): StoredGraphs {
  const game = gameAt(analysis, cursor);
  return game ? storedGraphs(game.any()) : { lastIndex: 0, points: [], times: [] };
}

/** The cursor for a key of the list. Nothing if the game no longer has it. */
export function cursorOnListed(analysis: ChessAnalysis, cursor: Cursor, key: number): Cursor | undefined {
  const game = gameAt(analysis, cursor);
  if (key === START_KEY) return cursorOn(analysis, analysis.stepAt(cursor.offset).seek(0));
  const error = [...(game?.any().errors ?? [])].find(([offset]) => errorKey(offset) === key)?.[1];
  if (error) return { offset: error.start };
  const move = game?.moveWith(key);
  return move && cursorOn(analysis, analysis.stepAt(move.offset + 1));
}
