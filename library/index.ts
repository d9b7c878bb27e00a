// The package's entry for programs.
export { TicTacToeBoard } from '../core/games/tictactoe/board';
export type { TicTacToeCell, TicTacToeOutcome, TicTacToePlayer } from '../core/games/tictactoe/board';
export type { Change, GameChanges } from '../core/versions/changes';
export { analyze } from './analyze';
export type { Analysis, Game, Move, Options } from './analyze';
export { openDatabase } from './database';
export type { Database, DatabaseOptions, Exploration, ExploredMove, FoundGame } from './databaseTypes';
export type { Filters } from './filters';
export type { Problem, Span } from './problems';
export { parsePgn, readGames } from './read';
export type { ReadOptions } from './read';
export type { GameTree, MoveNode, TreeNode, WritableGame, WritableMove } from './tree';
export { diffGames, mergeGames } from './versions';
export type { MergeOptions, MergeResult } from './versions';
export { writePgn } from './write';
