// When a move was played: in which phase, in which opening, and with how much of the clock left.
import { t } from '../../text/l10n';
import { clocksOf } from '../pgn/clocks';
import { shortTag } from '../pgn/header';
import { commandsAt } from '../pgn/notes';
import { PgnStep } from '../pgn/step';
import { readTimeControl } from '../pgn/tags/timeControl';
import { KING, PAWN, roleOf } from '../rules/piece';
import type { Position } from '../rules/position';
import { plyOf } from '../rules/san';
import { openingAt } from '../steps/openings';
import type { JudgedMove } from './review';

export const PHASES = ['opening', 'middlegame', 'endgame'] as const;
export type Phase = (typeof PHASES)[number];

const LAST_OPENING_MOVE = 10;
/** Of both sides, without kings and pawns. */
const MOST_PIECES_IN_ENDGAME = 6;
const MOST_PIECES_PAST_OPENING = 10;
/** The least share of the clock in each group. */
const CLOCK_SHARES = [0.5, 0.25, 0.1, 0];

export function phaseOf({ board, moveNumber }: Position): Phase {
  const pieces = board.filter((piece) => roleOf(piece) > PAWN && roleOf(piece) < KING).length;
  if (pieces <= MOST_PIECES_IN_ENDGAME) return 'endgame';
  return moveNumber <= LAST_OPENING_MOVE && pieces > MOST_PIECES_PAST_OPENING ? 'opening' : 'middlegame';
}

export function phaseName(phase: Phase): string {
  return { opening: t('opening'), middlegame: t('middlegame'), endgame: t('endgame') }[phase];
}

/** "Sicilian Defense" */
export function openingFamily(moves: readonly JudgedMove[]): string {
  const last = moves.at(-1)?.step;
  return (last && openingAt(last)?.replace(/^\S+ |[:,].*/g, '')) ?? t('No name');
}

/** From the most time to the least. */
export function clockNames(): string[] {
  return [t('half or more'), t('a quarter to a half'), t('a tenth to a quarter'), t('under a tenth')];
}

/** Gives the name of a move's group, or none if its clock is not known. The share is of the time at the start. */
export function clockGroups(moves: readonly JudgedMove[]): (move: JudgedMove) => string[] {
  const start = moves.at(0)?.step.seek(0);
  if (!(start instanceof PgnStep)) return () => [];
  const { game } = start;
  const control = shortTag(game, 'TimeControl') ?? '';
  const commands = game.main.nodes.map((_, at) => commandsAt(game, { line: game.main, at }));
  const clocks = clocksOf(commands, control, plyOf(start.position()));
  const whole =
    readTimeControl(control)?.start || clocks.reduce((most: number, left = 0) => Math.max(most, left), 0);
  const names = clockNames();
  return ({ step }) => {
    const left = clocks[step.index - 1];
    return left === undefined || whole === 0
      ? []
      : [names[CLOCK_SHARES.findIndex((least) => left / whole >= least)]];
  };
}
