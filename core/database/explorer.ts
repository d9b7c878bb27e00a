// The moves played in a position, and how they did.
import { readFen, startPosition, writeFen } from '../chess/rules/fen';
import { isLegal } from '../chess/rules/fullRules';
import { CASTLING, EN_PASSANT, NULL_MOVE, fromOf } from '../chess/rules/move';
import { BLACK, WHITE, colourOf, type Colour } from '../chess/rules/piece';
import type { Position } from '../chess/rules/position';
import { writeSan } from '../chess/rules/san';
import { writeUci } from '../chess/rules/uci';
import { t } from '../text/l10n';
import type { Work } from '../work/work';
import { readQuery } from './filters/query';
import type { Filter, NameFilter, Query, WrongFilter } from './filters/types';
import { SELECTED, hasAny } from './flags';
import { GAME_ENDS, moveWithCode } from './moveCodes';
import type { Notable } from './notable';
import { PatternSearch } from './patternSearch';
import { patternOf, readFenPattern, readMovesPattern, type WholePattern } from './patterns';
import { partsOf, type SelectedBlock, type SelectionPart } from './positions/selectedBlock';
import type { SelectedTable } from './selection';
import { sidesTest } from './tagFits';
import type { GameTable } from './table';
import { BLACK_WINS, WHITE_WINS, yearOf } from './tagValues';
import { Totals } from './totals';

/** An unfinished game counts only in `games`. */
export interface Outcomes {
  readonly games: number;
  readonly white: number;
  readonly draws: number;
  readonly black: number;
  /** Those of the player that the filters name, if they name one. */
  readonly wins?: number;
  readonly losses?: number;
}

export interface MoveStatistics extends Outcomes {
  readonly san: string;
  readonly uci: string;
  /** Only where a FEN has left the side to move open. */
  readonly side?: 'white' | 'black';
  /** The mean of those who played it, where it is known. */
  readonly rating: number | null;
  readonly lastYear: number | null;
}

export interface PositionStatistics {
  readonly fen: string;
  /** Also those that end here. */
  readonly games: number;
  readonly moves: readonly MoveStatistics[];
}

interface Tally {
  readonly code: number;
  readonly mover: Colour;
  readonly totals: Totals;
  wins: number;
}

/** Separates the position to explore from the filters that choose the games. */
export function readExploration(
  filters: readonly Filter[],
): { readonly pattern: WholePattern; readonly query: Query } | WrongFilter {
  const [filter, another] = filters.filter(
    ({ name, isNegated }) => !isNegated && (name === 'fen' || name === 'moves'),
  );
  if (another) return { filter: another, reason: t('only one position can be explored, by fen or by moves') };
  const query = readQuery(filters.filter((each) => each !== filter));
  if ('reason' in query) return query;
  if (!filter) return { pattern: patternOf(startPosition()), query };
  const pattern = filter.name === 'fen' ? readFenPattern(filter.text) : readMovesPattern(filter.text);
  return typeof pattern === 'string' ? { filter, reason: pattern } : { pattern, query };
}

/** In percent of the points, for the named player or else for White. Nothing if no game is finished. */
export function scoreOf({ white, draws, black, wins = white }: Outcomes): number | undefined {
  const finished = white + draws + black;
  return finished === 0 ? undefined : Math.round((100 * (wins + draws / 2)) / finished);
}

/** Counts main lines only, and each game once: by the move played when it first reached the position. */
export class Explorer {
  private readonly search: PatternSearch;
  /** By move code. */
  private readonly byCode = new Map<number, Tally>();

  /** Wins and losses are counted for the `subject`. */
  constructor(
    private readonly pattern: WholePattern,
    private readonly subject?: NameFilter,
    private readonly notable?: Notable,
  ) {
    this.search = new PatternSearch(pattern);
  }

  /** The games that reach the position but are left out, as copies of others. */
  get copies(): number {
    return [...this.byCode.values()].reduce((sum, { totals }) => sum + totals.copies, 0);
  }

  /** Call it once. */
  *count(all: readonly SelectedTable[]): Work<void> {
    // A block does not know who played. But one player's games are few.
    const parts = this.subject ? all.map((_, first): SelectionPart => ({ first })) : partsOf(all);
    for (const { first, block } of parts)
      yield block ? this.addBlock(block, first) : this.addTable(all[first], first);
  }

  private addBlock(selected: SelectedBlock, first: number): void {
    const { block } = selected;
    for (const run of this.search.runsIn(block))
      block.forEachNextMove(run, (next, from, to) =>
        selected.sum(from, to, this.tallyOf(next).totals, this.notable, first),
      );
  }

  private addTable({ table, flags }: SelectedTable, place: number): void {
    if (!hasAny(flags)) return;
    const winningResult = this.winningResultIn(table);
    this.search.inMainLines(table, flags, (game, _ply, next) => {
      const { result, day, whiteRating, blackRating } = table.columns;
      const tally = this.tallyOf(next);
      tally.totals.addGame(flags[game], result[game], day[game], whiteRating[game], blackRating[game]);
      if (flags[game] !== SELECTED) return;
      if (winningResult?.(game) === result[game]) tally.wins++;
      this.notable?.offer(place, game, day[game], whiteRating[game] + blackRating[game]);
    });
  }

  private get tallies(): Tally[] {
    return [...this.byCode.values()].filter(({ totals }) => totals.games > 0);
  }

  /** The position, with the side to move that most of its games have. */
  get position(): Position {
    const lead = this.tallies
      .filter(({ code }) => code !== GAME_ENDS)
      .reduce((sum, { mover, totals: { games } }) => sum + (mover === WHITE ? games : -games), 0);
    return lead === 0 ? this.pattern.position : this.positionFor(lead > 0 ? WHITE : BLACK);
  }

  /** A null move, or one that only the basic rules allow, counts as the game's end. */
  result(): PositionStatistics {
    const moves = ([WHITE, BLACK] as const).flatMap((side) => this.movesOf(side));
    moves.sort((a, b) => b.games - a.games || (a.san < b.san ? -1 : 1));
    return { fen: writeFen(this.position), games: this.total().games, moves };
  }

  total(): Outcomes {
    return this.outcomesOf(this.tallies);
  }

  private positionFor(side: Colour): Position {
    const { position } = this.pattern;
    if (position.turn === side) return position;
    const [board] = writeFen(position).split(' ');
    const turned = readFen(`${board} ${side === WHITE ? 'w' : 'b'}`, { diagram: true });
    return typeof turned === 'string' ? position : turned;
  }

  private movesOf(side: Colour): MoveStatistics[] {
    const tallies = this.tallies.filter(({ mover }) => mover === side);
    if (tallies.length === 0) return [];
    const position = this.positionFor(side);
    const mover = this.pattern.isEitherSide && {
      side: side === WHITE ? ('white' as const) : ('black' as const),
    };
    return tallies.flatMap((tally): MoveStatistics[] => {
      const move = moveWithCode(tally.code);
      // A partial FEN allows no castling or en passant itself, but matches games in which they are legal.
      if (!(move & (CASTLING | EN_PASSANT)) && !isLegal(position, move)) return [];
      const san = writeSan(position, move);
      const uci = writeUci(position, move);
      const { whiteRatings, whiteRated, blackRatings, blackRated, lastDay } = tally.totals;
      const [ratings, rated] = side === WHITE ? [whiteRatings, whiteRated] : [blackRatings, blackRated];
      const rating = rated > 0 ? Math.round(ratings / rated) : null;
      const lastYear = yearOf(lastDay) || null;
      return [{ san, uci, ...mover, ...this.outcomesOf([tally]), rating, lastYear }];
    });
  }

  private outcomesOf(tallies: readonly Tally[]): Outcomes {
    const sum = new Totals();
    for (const { totals } of tallies) sum.add(totals);
    const { games, white, draws, black } = sum;
    const wins = tallies.reduce((count, tally) => count + tally.wins, 0);
    return { games, white, draws, black, ...(this.subject && { wins, losses: white + black - wins }) };
  }

  private tallyOf(code: number): Tally {
    let tally = this.byCode.get(code);
    if (!tally)
      this.byCode.set(code, (tally = { code, mover: this.moverOf(code), totals: new Totals(), wins: 0 }));
    return tally;
  }

  private moverOf(code: number): Colour {
    const { position, isEitherSide } = this.pattern;
    const move = moveWithCode(code);
    const isMove = code !== GAME_ENDS && move !== NULL_MOVE;
    return isEitherSide && isMove ? colourOf(position.board[fromOf(move)]) : position.turn;
  }

  /** By game, the result with which the named player wins it. */
  private winningResultIn(table: GameTable): ((game: number) => number) | undefined {
    const { subject } = this;
    if (!subject) return undefined;
    if (subject.name !== 'player') return () => (subject.name === 'white' ? WHITE_WINS : BLACK_WINS);
    const sidesIn = sidesTest(table, subject.asked);
    return (game) => (sidesIn(game)[0] === WHITE ? WHITE_WINS : BLACK_WINS);
  }
}
