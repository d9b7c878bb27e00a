// The filters as programs give them.

/** With a list, each of its entries must hold. */
export type OneOrMore = string | readonly string[];

/** All that are given must hold. */
export interface Filters {
  /** Either player: whole words in any order, or a prefix like `Kaspar*`. */
  readonly player?: OneOrMore;
  readonly white?: OneOrMore;
  readonly black?: OneOrMore;
  readonly event?: OneOrMore;
  readonly site?: OneOrMore;
  /** `'Annotator=Tal'`, or `{ Annotator: 'Tal' }`. */
  readonly tag?: OneOrMore | Readonly<Record<string, string>>;
  /** `2015`, `'2015-03'` or `'2015.03.07'`. */
  readonly since?: string | number;
  readonly until?: string | number;
  readonly result?: string;
  /** `'B'`, `'B90'` or `'B90-B99'`. */
  readonly eco?: string;
  readonly minElo?: string | number;
  /** The same, as the flag is spelled. */
  readonly 'min-elo'?: string | number;
  /** `'1800..2200'`, `'2600..'` or `'..1500'`, for the opponent of the first player named. */
  readonly opponentElo?: string;
  readonly 'opponent-elo'?: string;
  /** The path of a repertoire's file or folder. With a list, they are read as one repertoire. */
  readonly inRepertoire?: string | readonly string[];
  readonly 'in-repertoire'?: string | readonly string[];
  /** `'bullet'`, `'blitz'`, `'rapid'`, `'classical'` or `'correspondence'`. `'blitz|rapid'` is either. */
  readonly speed?: string;
  readonly fen?: OneOrMore;
  readonly moves?: string;
  /** `'Nd5 Pe4 pd6'` */
  readonly pieces?: OneOrMore;
  /** `'KRPvKR'` */
  readonly material?: OneOrMore;
  /** Leaves out the games that any of these matches: `'event:blitz'`, or `{ event: 'blitz' }`. */
  readonly not?: OneOrMore | Omit<Filters, 'not' | 'unique' | 'countCopies'>;
  /** Of the copies of a game, only the most complete. */
  readonly unique?: boolean;
  /** For `explore`, which otherwise counts each game once. */
  readonly countCopies?: boolean;
}
