// What the board shows while a game's start position is being made.
import type { Problem } from '../../language/contract';
import type { FrameOf } from '../../language/frame';
import { t } from '../../text/l10n';
import {
  CASTLING_RIGHTS,
  enPassantChoices,
  hasRight,
  rooksFor,
  type CastlingRight,
} from '../rules/arranging';
import { fenFields, writeFen, LONGEST_FEN } from '../rules/fen';
import { enPassantSquare, hasLegalMove } from '../rules/fullRules';
import { sideName } from '../rules/names';
import { KING, PAWN, WHITE, roleOf } from '../rules/piece';
import type { Position } from '../rules/position';
import { whyNoStart, type RuleSet } from '../rules/rules';
import { NO_SQUARE, SQUARES, rankOf, squareName, type Square } from '../rules/square';
import { checkedKings } from './positionScene';
import type { Shape } from './scene';
import type { ChessStep } from './step';
import type { WrittenStart } from './writtenStart';

export interface SetUpChoices {
  readonly turn: 'w' | 'b';
  /** The rights that the pieces allow, and those of them that are held. */
  readonly castlingChoices: readonly CastlingRight[];
  readonly castling: readonly CastlingRight[];
  readonly enPassantChoices: readonly string[];
  /** Empty for none. */
  readonly enPassant: string;
  /** Left out in a notation that has no Chess960. */
  readonly chess960?: boolean;
}

export interface SetUpScene {
  readonly kind: 'setUp';
  /** As the text has it. */
  readonly fen: string;
  /** A FEN's first field: always whole, even where the text's is not. */
  readonly placement: string;
  /** Left out if the FEN does not read, or cannot be changed. */
  readonly choices?: SetUpChoices;
  readonly isPlayable: boolean;
  readonly checks: readonly string[];
  /** The pieces that keep the position from being played. */
  readonly faults: readonly string[];
  /** Left out in a notation that has no arrows. */
  readonly shapes?: readonly Shape[];
  readonly notes: readonly string[];
}

export type SetUpFrame = Pick<FrameOf<SetUpScene>, 'scene' | 'caption' | 'fault'>;

/** As much of a faulty FEN as can be drawn, so that the board follows while one is typed. */
function legiblePlacement(fen: string): string {
  const rows = (fenFields(fen.slice(0, LONGEST_FEN))[0] ?? '').split('/');
  const legible = (row: string = ''): string =>
    row
      .replace(/[1-8]/g, (gap) => '1'.repeat(Number(gap)))
      .replace(/[^pnbrqk]/gi, '1')
      .padEnd(8, '1')
      .slice(0, 8);
  return Array.from({ length: 8 }, (_, rank) => legible(rows[rank])).join('/');
}

function misplacedPieces({ board }: Position, rules: RuleSet): Square[] {
  const hasTwin = (square: Square): boolean =>
    board.indexOf(board[square]) !== board.lastIndexOf(board[square]);
  return SQUARES.filter((square) =>
    roleOf(board[square]) === KING
      ? hasTwin(square)
      : roleOf(board[square]) === PAWN && rules === 'full' && rankOf(square) % 7 === 0,
  );
}

function choicesIn(position: Position, { chess960 }: WrittenStart): SetUpChoices {
  const passed = enPassantSquare(position);
  return {
    turn: position.turn === WHITE ? 'w' : 'b',
    castlingChoices: CASTLING_RIGHTS.filter((right) => rooksFor(position, right).length > 0),
    castling: CASTLING_RIGHTS.filter((right) => hasRight(position, right)),
    enPassantChoices: enPassantChoices(position).map(squareName),
    enPassant: passed === NO_SQUARE ? '' : squareName(passed),
    chess960: chess960 === false ? undefined : position.chess960,
  };
}

function statusOf(position: Position, rules: RuleSet, hasMoves: boolean): string {
  const reason = whyNoStart(position, rules);
  if (reason) return `${hasMoves ? t('Cannot be played') : t('Only a diagram')} · ${reason}`;
  if (rules === 'basic') return `${t('Ready to play')} · ${t('The basic rules let any side move')}`;
  const side = sideName(position.turn);
  if (hasLegalMove(position)) return `${t('Ready to play')} · ${t('{0} to move', side)}`;
  return `${position.inCheck ? t('Checkmate') : t('Stalemate')} · ${t('{0} has no legal move', side)}`;
}

/** `error` is the game's first error. */
export function setUpFrame(step: ChessStep, error: Problem | undefined): SetUpFrame {
  const start = step.writtenStart();
  const { fen, position, obstacle, hasMoves } = start;
  const { rules } = step;
  const common = { kind: 'setUp', fen, checks: [], faults: [], notes: [], isPlayable: false } as const;
  if (obstacle || typeof position === 'string') {
    const scene = { ...common, placement: legiblePlacement(fen) };
    return {
      scene,
      caption: obstacle ?? `${t('The FEN does not read')} · ${String(position)}`,
      fault: undefined,
    };
  }
  const isPlayable = !whyNoStart(position, rules);
  const scene: SetUpScene = {
    ...common,
    placement: writeFen(position).split(' ')[0],
    choices: choicesIn(position, start),
    isPlayable,
    checks: checkedKings(position),
    faults: misplacedPieces(position, rules).map(squareName),
    shapes: step.scene().annotations?.shapes,
    notes: hasMoves ? [t('This game has moves. They stay as they are written.')] : [],
  };
  const fault = error && isPlayable ? { message: error.message, squares: [] } : undefined;
  return { scene, caption: statusOf(position, rules, hasMoves), fault };
}
