import { boardAfter, playerAfter } from './game';
import { BY_PREFERENCE, SQUARES, fullLines } from './squares';

export const LEVELS = ['simple', 'perfect'] as const;

export type Difficulty = (typeof LEVELS)[number];

interface BestMove {
  /** For the player to move: above 0 a win, and the sooner the higher. */
  readonly worth: number;
  readonly square?: number;
}

function solve(cells: readonly number[], player: number, known: Map<string, BestMove>): BestMove {
  const key = cells.join('');
  let best = known.get(key);
  if (best) return best;
  const free = BY_PREFERENCE.filter((square) => cells[square] === 0);
  if (fullLines(cells).length > 0) return { worth: -1 - free.length };
  for (const square of free) {
    const worth = -solve(cells.with(square, player), 3 - player, known).worth;
    if (!best || worth > best.worth) best = { worth, square };
  }
  best ??= { worth: 0 };
  known.set(key, best);
  return best;
}

function bestMoveAfter(moves: readonly string[]): BestMove {
  const board = boardAfter(moves);
  const cells = SQUARES.map((square) => board.getSquare(square));
  return solve(cells, playerAfter(moves), new Map());
}

/** The game must be in play. */
export function computerMove(moves: readonly string[], level: Difficulty): string {
  const best = level === 'perfect' ? bestMoveAfter(moves).square : undefined;
  return SQUARES[best ?? boardAfter(moves).getNextMove() - 1];
}

/** Who wins from here if neither player errs: 0 for nobody. */
export function winnerWithBestPlay(moves: readonly string[]): number {
  const { worth } = bestMoveAfter(moves);
  if (worth === 0) return 0;
  return worth > 0 ? playerAfter(moves) : 3 - playerAfter(moves);
}
