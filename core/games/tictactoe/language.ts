import type { Analysis, Language, Options, Refusal, Step } from '../../language/contract';
import { t } from '../../text/l10n';
import type { Play, SetUp } from '../grid/actions';
import { RecordReader, type RecordLine } from '../grid/record';
import { analysisByLine, lineOfMove } from '../grid/timeline';
import { fits, tokensOf } from '../grid/tokens';
import { continuation, newGame, unwritable } from '../grid/writing';
import { computerMove, winnerWithBestPlay } from './computer';
import { boardAfter, markOf, whyInvalid, playerAfter, sentence } from './game';
import { ticTacToeScene, type TicTacToeScene } from './scene';
import { SQUARES } from './squares';

/** A person's move, then the computer's if it is its turn. */
export interface TicTacToeTurn {
  readonly kind: 'turn';
  readonly move?: string;
  readonly computer?: { readonly seat: 1 | 2; readonly level: 'simple' | 'perfect' };
}

export type TicTacToeAction = Play | TicTacToeTurn | SetUp;

function readSquare(reader: RecordReader, line: RecordLine): string | undefined {
  const advice = t('A line holds one square, from A1 to C3');
  if (reader.hasStrayCharacter(line, /[^a-c1-3\s]/i, advice)) return undefined;
  const tokens = tokensOf(line, /\S/g, 3);
  return fits(reader, tokens, [/[A-C]/, /\d/], advice) ? tokens[0].text + tokens[1].text : undefined;
}

function outlook(moves: readonly string[]): string {
  if (boardAfter(moves).isGameOver()) return t('The game is over');
  const winner = winnerWithBestPlay(moves);
  return winner ? t('With best play, {0} wins', markOf(winner)) : t('With best play, it is a draw');
}

function movesOfTurn(before: readonly string[], { move, computer }: TicTacToeTurn): string[] | Refusal {
  if (move !== undefined && !SQUARES.includes(move)) return unwritable();
  const reason = move && whyInvalid(before, move);
  if (reason) return { refusal: t('Invalid move: {0}', reason) };
  const moves = move ? [...before, move] : [...before];
  if (computer?.seat === playerAfter(moves) && !boardAfter(moves).isGameOver()) {
    moves.push(computerMove(moves, computer.level));
  }
  return moves.length > before.length ? moves.slice(before.length) : unwritable();
}

type TicTacToeAnalysis = Analysis<Step<TicTacToeScene>, TicTacToeAction>;

function analyze(text: string, options: Options): TicTacToeAnalysis {
  const reader = new RecordReader(text, options);
  const moves: string[] = [];
  const lineStarts: number[] = [];
  for (const line of reader.lines()) {
    const square = readSquare(reader, line);
    if (!square || !reader.isSound || reader.problems.hasError) continue;
    const reason = whyInvalid(moves, square);
    if (reason) {
      reader.invalidMove(line, reason);
    } else {
      moves.push(square);
      lineStarts.push(line.whole.start);
    }
  }
  return {
    problems: reader.problems.toArray(),
    ...analysisByLine(text, lineStarts, {
      sentence: (index) => sentence(moves.slice(0, index)),
      remark: (index) => outlook(moves.slice(0, index)),
      scene: (index) => ticTacToeScene(moves.slice(0, index)),
    }),
    act({ index }, action) {
      if (action.kind === 'setUp') return newGame(text, action);
      const turn = action.kind === 'move' ? { ...action, kind: 'turn' as const } : action;
      const added = turn.kind === 'turn' ? movesOfTurn(moves.slice(0, index), turn) : unwritable();
      return 'refusal' in added ? added : continuation(text, lineOfMove(text, lineStarts, index), added);
    },
  };
}

export const ticTacToeLanguage: Language<TicTacToeAnalysis> = { id: 'tictactoe', analyze };
