// What the explorer and the Games view are told. Types only.
import type { Outcomes, PositionStatistics } from '../../../core/database/explorer';
import type { SortKey } from '../../../core/database/sortValues';
import type { GameRow } from '../../../core/database/rows';
import type { Coverage } from '../../../workspace/database/coverage';
import type { GameSearch } from '../../../workspace/database/searchText';
import type { GAME_SCHEME } from '../../../workspace/snapshot/uris';

export type { Coverage, GameSearch };
export type GameScheme = typeof GAME_SCHEME;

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

export interface Order {
  readonly key: SortKey;
  readonly isDescending: boolean;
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
