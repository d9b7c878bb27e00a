// What the explorer and the Games view are told. Types only.
import type { PositionStatistics, Outcomes } from '../../../core/database/explorer';
import type { SortKey } from '../../../core/database/gameList';
import type { GameRow } from '../../../core/database/rows';

export type GameScheme = 'scoresheet-game';

/** Names a game well enough to find it again after its file has changed. */
export interface GameAddress {
  readonly uri: string;
  /** Among the file's games, from 1. */
  readonly number: number;
  /** A hash of its tags. */
  readonly mark: number;
}

export interface ListedGame extends GameRow {
  readonly address: GameAddress;
  readonly fileName: string;
}

export interface Selection {
  /** As typed in the search box. */
  readonly search: string;
  /** A position that the games must reach, too. */
  readonly fen?: string;
}

export interface Order {
  readonly key: SortKey;
  readonly isDescending: boolean;
}

/** How far an answer can be trusted. */
export interface Coverage {
  /** In all the files, whatever the search. */
  readonly games: number;
  /** Set while some files are not read to their end, so that the answer is partial. */
  readonly indexing?: { readonly percent: number; readonly isStopped: boolean };
  /** Files that cannot be read, names that fit nobody or several people, and dates that do not read. */
  readonly remarks: readonly string[];
}

export type NotableOrder = 'strongest' | 'latest';

export interface ExplorerReply extends PositionStatistics {
  readonly total: Outcomes;
  /** Further games that reach the position, but are copies of those counted. */
  readonly copies: number;
  /** The player from whose side `wins` and `losses` are counted. */
  readonly player?: string;
  readonly notable: readonly ListedGame[];
  readonly coverage: Coverage;
}

export interface GamesReply {
  readonly total: number;
  readonly from: number;
  readonly rows: readonly ListedGame[];
  readonly coverage: Coverage;
}
