// The package's entry for programs.
export * from './browser';
export { openDatabase } from './database';
export type { Database, DatabaseOptions, Exploration, ExploredMove, FoundGame } from './databaseTypes';
export { openEngine } from './engine';
export type {
  AnalyseOptions,
  Engine,
  EngineLine,
  EngineOptions,
  GameReview,
  ReviewedMove,
  SearchOptions,
} from './engineTypes';
export type { Filters } from './filters';
export { readGames } from './read';
export type { ReadOptions } from './read';
