// How a game ends, or could be called a draw.
import { t } from '../../text/l10n';
import { SEVENTY_FIVE_MOVES, automaticDraw } from '../rules/automaticDraws';
import { hasLegalMove } from '../rules/fullRules';
import { positionKey } from '../rules/key';
import { isDeadMaterial } from '../rules/material';
import { sideName } from '../rules/names';
import { opponent } from '../rules/piece';
import type { Position } from '../rules/position';
import type { ChessStep } from './step';

const FIFTY_MOVES = 100;

/** Looks back no further than 75 moves, after which the game is drawn anyway. */
function timesSeen(step: ChessStep, position: Position): number {
  const shortestRepetition = 8;
  const first = Math.max(0, step.index - position.halfmoveClock);
  if (step.index - first < shortestRepetition || position.halfmoveClock > SEVENTY_FIVE_MOVES) return 1;
  const key = positionKey(position);
  const replay = step.seek(first).position();
  let times = Number(positionKey(replay) === key);
  for (const move of step.movesSince(first)) {
    replay.play(move);
    if (positionKey(replay) === key) times++;
  }
  return times;
}

function endsByRepetition(step: ChessStep, position: Position): boolean {
  const first = Math.max(0, step.index - position.halfmoveClock);
  const draw = automaticDraw(step.seek(first).position(), step.movesSince(first), step.laws);
  return draw?.rule === 'fivefold' && draw.plies === step.index - first;
}

/** The draws that arise on this very move. */
export function drawNotes(step: ChessStep): string[] {
  if (!step.isOrthodox || step.index === 0) return [];
  const position = step.position();
  if (!hasLegalMove(position)) return [];
  const notes: string[] = [];
  const times = timesSeen(step, position);
  if (times === 3) notes.push(t('Threefold repetition: a draw can be claimed'));
  if (times >= 5 && endsByRepetition(step, position)) notes.push(t('Fivefold repetition: the game is drawn'));
  if (position.halfmoveClock === FIFTY_MOVES) notes.push(t('Fifty-move rule: a draw can be claimed'));
  if (position.halfmoveClock === SEVENTY_FIVE_MOVES && step.laws !== 'before 2014')
    notes.push(t('Seventy-five-move rule: the game is drawn'));
  if (position.halfmoveClock === 0 && isDeadMaterial(position)) {
    const wasDead = isDeadMaterial(step.seek(step.index - 1).position());
    if (!wasDead) notes.push(t('Dead position: neither side has the material to mate'));
  }
  return notes;
}

/** Mate and stalemate in plain words, and the draws. */
export function outcomeNotes(step: ChessStep): string[] {
  const position = step.position();
  if (step.rules === 'basic' || step.isDiagram || hasLegalMove(position)) return drawNotes(step);
  return [
    position.inCheck
      ? t('Checkmate: {0} wins', sideName(opponent(position.turn)))
      : t('Stalemate: {0} has no legal move, and the game is drawn', sideName(position.turn)),
  ];
}
