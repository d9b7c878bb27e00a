// The scene of a position, in either notation.
import { writeFen } from '../rules/fen';
import { squaresOf } from '../rules/move';
import { BISHOP, BLACK, KNIGHT, PAWN, QUEEN, ROOK, WHITE, pieceLetter, type Colour } from '../rules/piece';
import type { Position } from '../rules/position';
import { validMoves } from '../rules/rules';
import { squareName } from '../rules/square';
import { writeUci } from '../rules/uci';
import { openingAt } from './openings';
import { outcomeNotes } from './outcome';
import type { ChessScene } from './scene';
import type { ChessStep } from './step';

/** In characters. A longer one is shown cut short, and is edited only in the text. */
export const LONGEST_COMMENT = 10_000;

const ROLES_BY_VALUE = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN];
const VALUES = [1, 3, 3, 5, 9];

function pieceCounts({ board }: Position, colour: Colour): number[] {
  return ROLES_BY_VALUE.map((role) => board.filter((piece) => piece === (role | colour)).length);
}

function material(position: Position, colour: Colour): number {
  return pieceCounts(position, colour).reduce((sum, count, i) => sum + count * VALUES[i], 0);
}

/** What is missing since the start, less the pawns that surplus pieces were promoted from. */
function lostPieces(start: Position, position: Position, colour: Colour): string {
  const now = pieceCounts(position, colour);
  const missing = pieceCounts(start, colour).map((count, i) => count - now[i]);
  for (const count of missing.slice(1)) missing[0] += Math.min(0, count);
  return missing
    .map((count, i) => pieceLetter(ROLES_BY_VALUE[i] | colour).repeat(Math.max(0, count)))
    .join('');
}

export function checkedKings(position: Position): string[] {
  return [WHITE, BLACK]
    .filter((colour) => position.isKingAttacked(colour))
    .map((colour) => squareName(position.king(colour)));
}

export function editableWords(before: string, after: string): ChessScene['words'] {
  return before.length + after.length <= LONGEST_COMMENT ? { before, after } : undefined;
}

function squareNamesOf({ move }: ChessStep): string[] {
  return squaresOf(move).map(squareName);
}

export function positionScene(step: ChessStep): ChessScene {
  const position = step.position();
  const start = step.seek(0).position();
  const lead = step.isDiagram ? 0 : material(position, WHITE) - material(position, BLACK);
  const next = step.next();
  return {
    kind: 'chess',
    fen: writeFen(position),
    rules: step.rules,
    lastMove: squareNamesOf(step),
    checks: checkedKings(position),
    moves: step.isDiagram ? [] : validMoves(position, step.rules).map((move) => writeUci(position, move)),
    forks: next.length > 1 ? next.map(squareNamesOf) : [],
    white: { captured: lostPieces(start, position, BLACK), lead: Math.max(0, lead) },
    black: { captured: lostPieces(start, position, WHITE), lead: Math.max(0, -lead) },
    notation: step.notation(),
    opening: openingAt(step),
    notes: outcomeNotes(step),
  };
}
