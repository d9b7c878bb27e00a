import type { RuleSet } from '../language';
import { writeFen } from './fen';
import { NO_MOVE, NULL_MOVE, fromOf, landingOf } from './move';
import { openingAt } from './openings';
import { outcomeNotes } from './outcome';
import { BISHOP, BLACK, KNIGHT, PAWN, QUEEN, ROOK, WHITE, pieceLetter, type Colour } from './piece';
import type { Position } from './position';
import { validMoves } from './rules';
import { squareName } from './square';
import type { ChessStep } from './step';
import { writeUci } from './uci';

/** An arrow, or a ring where both squares are the same. The colour is R, G, B or Y. */
export interface Shape {
  readonly from: string;
  readonly to: string;
  readonly colour: string;
}

export interface Side {
  readonly name?: string;
  readonly clock?: string;
  /** The pieces that this side has taken, as FEN letters. */
  readonly captured: string;
  /** Its lead in material, in pawns. */
  readonly lead: number;
}

export interface Sign {
  readonly nag: number;
  readonly symbol: string;
  readonly meaning: string;
}

/** What PGN adds to a position. */
export interface Annotations {
  readonly event?: string;
  readonly result?: string;
  readonly comment?: string;
  readonly evaluation?: string;
  readonly signs: readonly Sign[];
  /** The signs that can be given to the move; none at the start. */
  readonly signChoices: readonly (Sign & { readonly isSet: boolean })[];
  readonly shapes: readonly Shape[];
  readonly inVariation: boolean;
}

export interface ChessScene {
  readonly kind: 'chess';
  readonly fen: string;
  readonly rules: RuleSet;
  /** From and to. */
  readonly lastMove: readonly string[];
  /** The squares of kings in check. */
  readonly checks: readonly string[];
  /** The valid moves, in UCI notation. */
  readonly moves: readonly string[];
  readonly white: Side;
  readonly black: Side;
  readonly notation?: string;
  readonly opening?: string;
  readonly notes: readonly string[];
  readonly annotations?: Annotations;
}

const ROLES_BY_VALUE = [PAWN, KNIGHT, BISHOP, ROOK, QUEEN];
const VALUES = [1, 3, 3, 5, 9];

function census({ board }: Position, colour: Colour): number[] {
  return ROLES_BY_VALUE.map((role) => board.filter((piece) => piece === (role | colour)).length);
}

function material(position: Position, colour: Colour): number {
  return census(position, colour).reduce((sum, count, i) => sum + count * VALUES[i], 0);
}

/** What is missing since the start, less the pawns that surplus pieces were promoted from. */
function lostPieces(start: Position, position: Position, colour: Colour): string {
  const now = census(position, colour);
  const missing = census(start, colour).map((count, i) => count - now[i]);
  for (const count of missing.slice(1)) missing[0] += Math.min(0, count);
  return missing
    .map((count, i) => pieceLetter(ROLES_BY_VALUE[i] | colour).repeat(Math.max(0, count)))
    .join('');
}

export function chessScene(step: ChessStep): ChessScene {
  const position = step.position();
  const start = step.seek(0).position();
  const lead = material(position, WHITE) - material(position, BLACK);
  const hasMove = step.move !== NO_MOVE && step.move !== NULL_MOVE;
  return {
    kind: 'chess',
    fen: writeFen(position),
    rules: step.rules,
    lastMove: hasMove ? [fromOf(step.move), landingOf(step.move)].map(squareName) : [],
    checks: [WHITE, BLACK]
      .filter((colour) => position.isKingAttacked(colour))
      .map((colour) => squareName(position.king(colour))),
    moves: validMoves(position, step.rules).map((move) => writeUci(position, move)),
    white: { captured: lostPieces(start, position, BLACK), lead: Math.max(0, lead) },
    black: { captured: lostPieces(start, position, WHITE), lead: Math.max(0, -lead) },
    notation: step.notation(),
    opening: openingAt(step),
    notes: outcomeNotes(step),
  };
}
