// A filter as it is given, and as it is read.
import type { AskedName } from '../askedName';
import type { Pattern } from '../patterns';
import type { GameTable } from '../table';
import type { Day } from '../tagValues';

export interface Filter {
  /** One of `FILTER_NAMES`, or `word` for a bare word of the search box. */
  readonly name: string;
  readonly text: string;
  /** It leaves out the games that it matches. */
  readonly isNegated?: boolean;
  /** The search box's words were taken as one player's name, although the tags have only an initial for one of them. */
  readonly isGuessed?: boolean;
  /** For `in-repertoire`, whose text names files: the test, once the caller has read those. */
  readonly condition?: Condition;
}

export interface NameFilter extends Filter {
  /** The name may be in any of these. */
  readonly tags: readonly string[];
  readonly asked: AskedName;
}

/** Given a table, says by a game's number in it whether the game passes. */
export type Condition = (table: GameTable) => (game: number) => boolean;

/** What one filter adds to a query. */
export type Clause =
  | { readonly condition: Condition }
  | { readonly name: NameFilter }
  | { readonly date: (day: Day) => boolean }
  | { readonly pattern: Pattern }
  | { readonly isUnique: true };

export interface Query {
  readonly names: readonly NameFilter[];
  readonly conditions: readonly Condition[];
  readonly dates: readonly ((day: Day) => boolean)[];
  /** A game is shown where it meets the first. Whole positions come before the others. */
  readonly patterns: readonly Pattern[];
  /** One for each negated filter. */
  readonly excluded: readonly Query[];
  readonly isUnique: boolean;
}

export interface WrongFilter {
  readonly filter: Filter;
  readonly reason: string;
}
