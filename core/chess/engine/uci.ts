// Writes UCI commands and reads replies. Commands are built from our own position, so no text from a file reaches an
// engine.
import { START_FEN, writeFen } from '../rules/fen';
import { fullMove } from '../rules/fullRules';
import { NO_MOVE, NULL_MOVE, type Move } from '../rules/move';
import { WHITE, opponent } from '../rules/piece';
import { castlingBit, type Position } from '../rules/position';
import { SQUARES, fileName, fileOf, rankOf } from '../rules/square';
import { readUci, writeUci } from '../rules/uci';
import type { ChessStep } from '../steps/step';
import type { Evaluation, Score } from './score';

export interface Info extends Evaluation {
  readonly depth: number;
  /** 1 for the best line. */
  readonly rank: number;
}

/** Past the fifty-move limit, earlier moves no longer matter to an engine. */
export const MOST_HISTORY = 100;

/** In Chess960, engines take the rooks' files as the castling field. */
function engineFen(position: Position): string {
  const fields = writeFen(position).split(' ');
  const rooks = SQUARES.filter((square) => position.castlingRooks & castlingBit(square));
  const letters = rooks.map((rook) =>
    rankOf(rook) === 0 ? fileName(fileOf(rook)).toUpperCase() : fileName(fileOf(rook)),
  );
  return (position.chess960 ? fields.with(2, letters.join('') || '-') : fields).join(' ');
}

/**
 * The `position` command. It includes the moves since the last capture or pawn move, so that the engine sees
 * repetitions.
 */
export function positionCommand(step: ChessStep): string {
  const reach = Math.min(step.index, step.position().halfmoveClock, MOST_HISTORY);
  const recent = step.movesSince(step.index - reach);
  const moves = recent.slice(recent.lastIndexOf(NULL_MOVE) + 1);
  const start = step.seek(step.index - moves.length).position();
  const history = moves.length > 0 ? ['moves', ...moves.map((move) => writeUci(start, move))] : [];
  const fen = engineFen(start);
  return ['position', fen === START_FEN ? 'startpos' : `fen ${fen}`, ...history].join(' ');
}

/** Reads UCI moves up to the first that is not legal. */
export function readLine(start: Position, words: readonly string[]): Move[] {
  const position = start.clone();
  const moves: Move[] = [];
  for (const word of words) {
    const gesture = readUci(word);
    const move = gesture ? fullMove(position, gesture.from, gesture.to, gesture.promotion) : NO_MOVE;
    if (move === NO_MOVE) break;
    position.play(move);
    moves.push(move);
  }
  return moves;
}

/** Converts the engine's score, which is for the side to move, to White's point of view. */
function readScore({ turn }: Position, unit: string, value: number): Score | undefined {
  if (!Number.isInteger(value)) return undefined;
  if (unit === 'cp') return { centipawns: turn === WHITE ? value : 0 - value };
  return unit === 'mate' ? { mateIn: Math.abs(value), winner: value > 0 ? turn : opponent(turn) } : undefined;
}

/** Returns undefined for a line with no exact score. */
export function readInfo(position: Position, line: readonly string[]): Info | undefined {
  const words = line.includes('string') ? line.slice(0, line.indexOf('string')) : line;
  if (!words.includes('info') || words.includes('lowerbound') || words.includes('upperbound'))
    return undefined;
  const after = (name: string): string[] =>
    words.includes(name) ? words.slice(words.indexOf(name) + 1) : [];
  const [unit, value] = after('score');
  const score = readScore(position, unit, Number(value));
  const depth = Number(after('depth')[0]) || 0;
  const rank = Number(after('multipv')[0]) || 1;
  return score && { score, depth, rank, line: readLine(position, after('pv')) };
}
