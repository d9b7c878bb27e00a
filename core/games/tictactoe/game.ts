// A game is the list of its squares. X starts.
import { t } from '../../text/l10n';
import { TicTacToeBoard, type TicTacToePlayer } from './board';

export function playerAfter(moves: readonly string[]): TicTacToePlayer {
  return moves.length % 2 === 0 ? 1 : 2;
}

export function markOf(player: number): string {
  return player === 1 ? 'X' : 'O';
}

export function boardAfter(moves: readonly string[]): TicTacToeBoard {
  const board = new TicTacToeBoard();
  moves.forEach((square, i) => board.playAt(square, i % 2 === 0 ? 1 : 2));
  return board;
}

/** Why the square cannot be played next, if it cannot. */
export function whyInvalid(moves: readonly string[], square: string): string | undefined {
  const board = boardAfter(moves);
  if (board.isGameOver()) return t('the game is over');
  const holder = board.getSquare(square);
  return holder === 0 ? undefined : t('{0} is taken by {1}', square, markOf(holder));
}

/** Tells the last of the moves. */
export function sentence(moves: readonly string[]): string {
  if (moves.length === 0) return t('X starts');
  const played = t(
    '{0}. {1} plays {2}',
    moves.length,
    markOf(3 - playerAfter(moves)),
    moves[moves.length - 1],
  );
  const outcome = boardAfter(moves).isGameOver();
  if (outcome === 0) return played;
  return `${played}. ${outcome === 3 ? t('Draw') : t('{0} wins', markOf(outcome))}`;
}
