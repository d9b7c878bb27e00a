import { t } from '../../text/l10n';
import { hasLegalMove } from './fullRules';
import { CASTLING, EN_PASSANT, NULL_MOVE, fromOf, isKingside, promotionOf, toOf, type Move } from './move';
import { pieceName, roleName, sideName } from './names';
import { EMPTY, QUEEN, WHITE } from './piece';
import type { Position } from './position';
import type { RuleSet } from './rules';
import { squareName } from './square';
import { PIECE_KINDS } from './squareSets';

/** "white rook moves from a1 to a3", with what the move does to the other king. */
export function moveSentence(before: Position, move: Move, rules: RuleSet): string {
  return action(before, move) + promotion(move) + ending(before.after(move), rules);
}

export type Narrator = (position: Position, move: Move, rules: RuleSet) => string;

/**
 * For long replays. The narrator also plays each move, and caches the sentences: millions of moves have only thousands.
 */
export function narrator(): Narrator {
  const known = new Map<number, string>();
  return (position, move, rules) => {
    const piece = move === NULL_MOVE ? position.turn : position.board[fromOf(move)];
    const key = (move * PIECE_KINDS + piece) * PIECE_KINDS + position.victimOf(move);
    let sentence = known.get(key);
    if (sentence === undefined) known.set(key, (sentence = action(position, move) + promotion(move)));
    position.play(move);
    return sentence + ending(position, rules);
  };
}

export function startSentence(position: Position): string {
  return t('Start position, {0} to move', sideName(position.turn));
}

function action(before: Position, move: Move): string {
  if (move === NULL_MOVE) return before.turn === WHITE ? t('white passes') : t('black passes');
  const piece = pieceName(before.board[fromOf(move)]);
  if (move & CASTLING) {
    return isKingside(move) ? t('{0} does a little castling', piece) : t('{0} does a big castling', piece);
  }
  const from = squareName(fromOf(move));
  const to = squareName(toOf(move));
  const victim = before.victimOf(move);
  if (victim === EMPTY) return t('{0} moves from {1} to {2}', piece, from, to);
  return move & EN_PASSANT
    ? t('{0} on {1} takes {2} en passant on {3}', piece, from, pieceName(victim), to)
    : t('{0} on {1} takes {2} on {3}', piece, from, pieceName(victim), to);
}

function promotion(move: Move): string {
  const role = promotionOf(move);
  if (role === EMPTY) return '';
  return ` ${role === QUEEN ? t('promotion') : t('promotion to {0}', roleName(role))}`;
}

function ending(after: Position, rules: RuleSet): string {
  const isCheck = after.isKingAttacked(after.turn);
  if (rules === 'full' && !hasLegalMove(after)) return `. ${isCheck ? t('Check Mat') : t('Pat')}`;
  return isCheck ? `. ${t('Check')}` : '';
}
