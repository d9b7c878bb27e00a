// All that the Games view's page and its host say to each other. Types only.
import type { Refusal } from '../core/language/contract';
import type { GamesReply, Order, Selection } from '../server/src/database/protocol';
import type { BoardState, DatabaseRequest } from './messages';

export interface Listing extends Selection {
  readonly order?: Order;
}

export interface RowsAsked extends Listing {
  readonly from: number;
  readonly count: number;
}

export type ToGamesPage =
  | { readonly type: 'state'; readonly state: BoardState }
  /** Comes again whenever the games change. */
  | { readonly type: 'rows'; readonly asked: RowsAsked; readonly reply: GamesReply | Refusal }
  | { readonly type: 'focus' };

export type FromGamesPage =
  | DatabaseRequest
  | { readonly type: 'ready' | 'explore' }
  | { readonly type: 'remember'; readonly state: BoardState }
  | { readonly type: 'rows'; readonly asked: RowsAsked }
  | { readonly type: 'save'; readonly listing: Listing };
