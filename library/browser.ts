// The part of the package that needs no file and no process. A bundler for browsers gets only this.
export { TicTacToeBoard } from '../core/games/tictactoe/board';
export type { TicTacToeCell, TicTacToeOutcome, TicTacToePlayer } from '../core/games/tictactoe/board';
export type { Change, GameChanges } from '../core/versions/changes';
export { analyze } from './analyze';
export type { Analysis, Game, Move, Options } from './analyze';
export type { AnyMove } from './moves';
export { parsePgn } from './parse';
export { Position } from './position';
export type { Colour, LegalMove, Outcome, Piece, Role } from './position';
export type { Problem, Span } from './problems';
export { toSvg } from './svg';
export type { SvgOptions } from './svg';
export type {
  Arrow,
  ArrowColour,
  Evaluation,
  GameTree,
  MoveNode,
  TreeNode,
  WritableGame,
  WritableMove,
} from './tree';
export { diffGames, mergeGames } from './versions';
export type { MergeOptions, MergeResult } from './versions';
export { writePgn } from './write';
