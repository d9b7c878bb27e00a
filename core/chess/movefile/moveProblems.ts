// Problems with a move whose syntax is right: it is invalid, or only the basic rules allow it.
import type { Fix, Problem } from '../../language/contract';
import { replacement, type Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { fullMove } from '../rules/fullRules';
import { NO_MOVE } from '../rules/move';
import { nearestMoves } from '../rules/nearest';
import { EMPTY, PAWN, roleOf } from '../rules/piece';
import { whyInvalid } from '../rules/reasons';
import type { Gesture } from '../rules/rules';
import { rankOf, squareName } from '../rules/square';
import { writeCoordinates } from './coordinates';
import type { MoveFileGame } from './game';
import { fullRulesFix } from './header';

/** The error for a move that `game.play` has just refused. */
export function invalidMove(text: string, game: MoveFileGame, gesture: Gesture, span: Span): Problem {
  const { position, header } = game;
  const { from, to } = gesture;
  const isStrandedPawn = roleOf(position.board[from]) === PAWN && rankOf(from) % 7 === 0;
  const needsFullRules =
    header.rules === 'basic' && (isStrandedPawn || fullMove(position, from, to, EMPTY) !== NO_MOVE);
  const fixes = (): Fix[] => [
    ...(needsFullRules ? [fullRulesFix(text, header)] : []),
    ...nearestMoves(position, gesture, header.rules)
      .map(writeCoordinates)
      .map((move) => ({ title: t('Change to {0}', move), edits: [replacement(span, move)] })),
  ];
  const message = `Invalid move: ${whyInvalid(position, gesture, header.rules)}`;
  const squares = [from, to].map(squareName);
  return { ...span, severity: 'error', code: 'invalid-move', message, squares, fixes };
}

export function reachesLastRank(game: MoveFileGame, { to }: Gesture): boolean {
  return rankOf(to) % 7 === 0 && roleOf(game.position.board[to]) === PAWN;
}

/** A note on a move just played under the basic rules that is illegal, or means something else, under the full ones. */
export function basicRulesNote(text: string, game: MoveFileGame, gesture: Gesture, span: Span): Problem {
  const fixes = (): Fix[] => [fullRulesFix(text, game.header)];
  if (reachesLastRank(game, gesture)) {
    const message = t('The pawn stays a pawn: promotion needs the full rules');
    return { ...span, severity: 'warning', code: 'needs-full-rules', message, fixes };
  }
  const reason = whyInvalid(game.positionAt(game.length - 1), gesture, 'full');
  const message = t('Only the basic rules allow this move. Under the full rules, {0}', reason);
  return { ...span, severity: 'hint', code: 'basic-rules-only', message, fixes };
}
