// The moves played in a position, and how they did.
import { startPosition, writeFen } from '../chess/rules/fen';
import { legalMoves } from '../chess/rules/fullRules';
import { CASTLING, EN_PASSANT } from '../chess/rules/move';
import { WHITE } from '../chess/rules/piece';
import { writeSan } from '../chess/rules/san';
import { writeUci } from '../chess/rules/uci';
import { t } from '../text/l10n';
import { readQuery, type Filter, type NameFilter, type Query, type WrongFilter } from './filters';
import { moveWithCode } from './moveCodes';
import { patternOf, readFenPattern, readMovesPattern, withSideToMove, type WholePattern } from './patterns';
import { PatternSearch } from './patternSearch';
import { Selector, nameTest } from './selector';
import { startIn, type GameTable } from './table';
import { BLACK_WINS, DRAW, WHITE_WINS, yearOf } from './tagValues';
import type { Work } from './work';

/** An unfinished game is in `games` alone. */
export interface Outcomes {
  readonly games: number;
  readonly white: number;
  readonly draws: number;
  readonly black: number;
  /** Those of the player that the filters name, if they name one. */
  readonly wins?: number;
  readonly losses?: number;
}

export interface ExploredMove extends Outcomes {
  readonly san: string;
  readonly uci: string;
  /** The mean of those who played it, where it is known. */
  readonly rating: number | null;
  readonly lastYear: number | null;
}

export interface Exploration {
  readonly fen: string;
  /** Also those that end here. */
  readonly games: number;
  readonly moves: readonly ExploredMove[];
}

class Tally {
  games = 0;
  white = 0;
  draws = 0;
  black = 0;
  wins = 0;
  ratings = 0;
  rated = 0;
  lastDay = 0;

  constructor(readonly code: number) {}
}

const GAME_ENDS = 0;

/** Parts the position to explore from the filters that choose the games. */
export function readExploration(
  filters: readonly Filter[],
): { readonly pattern: WholePattern; readonly query: Query } | WrongFilter {
  const [filter, another] = filters.filter(({ name }) => name === 'fen' || name === 'moves');
  if (another) return { filter: another, reason: t('only one position can be explored, by fen or by moves') };
  const query = readQuery(filters.filter((each) => each !== filter));
  if ('reason' in query) return query;
  if (!filter) return { pattern: patternOf(startPosition()), query };
  const pattern =
    filter.name === 'fen' ? readFenPattern(withSideToMove(filter.text)) : readMovesPattern(filter.text);
  return typeof pattern === 'string' ? { filter, reason: pattern } : { pattern, query };
}

/** The first filter that names a player. */
export function subjectOf({ names }: Query): NameFilter | undefined {
  return names.find(({ name }) => name === 'player' || name === 'white' || name === 'black');
}

/** In percent of the points, for the named player or else for White. Nothing if no game is finished. */
export function scoreOf({ white, draws, black, wins = white }: Outcomes): number | undefined {
  const finished = white + draws + black;
  return finished === 0 ? undefined : Math.round((100 * (wins + draws / 2)) / finished);
}

/** Counts main lines only, and each game once: by the move played when it first reached the position. */
export class Explorer {
  private readonly selector: Selector;
  private readonly search: PatternSearch;
  private readonly subject?: NameFilter;
  /** In the order met. */
  private readonly tallies: Tally[] = [];
  /** By a move's code, one more than its place among those. */
  private readonly places = new Uint16Array(2 ** 16);

  constructor(
    private readonly pattern: WholePattern,
    query: Query,
  ) {
    this.selector = new Selector(query, 'main');
    this.search = new PatternSearch(pattern);
    this.subject = subjectOf(query);
  }

  /** Does the slow part of `add` ahead of it, in steps. */
  prepare(table: GameTable): Work<unknown> {
    return this.selector.judge(table);
  }

  /** Must be given every table, in order. `onGame` hears of each game that counts. */
  add(table: GameTable, onGame?: (game: number) => void): void {
    const { moves, movesEnd, result, day, whiteRating, blackRating } = table.columns;
    const ratings = this.pattern.position.turn === WHITE ? whiteRating : blackRating;
    const winningResult = this.winningResultIn(table);
    this.search.inMainLines(table, this.selector.flagsOf(table), (game, ply) => {
      const next = startIn(movesEnd, game) + ply;
      const tally = this.tallyOf(next < movesEnd[game] ? moves[next] : GAME_ENDS);
      const outcome = result[game];
      tally.games++;
      if (outcome === WHITE_WINS) tally.white++;
      else if (outcome === DRAW) tally.draws++;
      else if (outcome === BLACK_WINS) tally.black++;
      if (winningResult?.(game) === outcome) tally.wins++;
      tally.ratings += ratings[game];
      if (ratings[game] > 0) tally.rated++;
      if (day[game] > tally.lastDay) tally.lastDay = day[game];
      onGame?.(game);
    });
  }

  /** A null move, or one that only the basic rules allow, counts as the game's end. */
  result(): Exploration {
    const { position } = this.pattern;
    const legal = legalMoves(position);
    const moves = this.tallies.flatMap((tally): ExploredMove[] => {
      const move = moveWithCode(tally.code);
      // A FEN that is cut short grants neither of these, but matches games that have them.
      if (!(move & (CASTLING | EN_PASSANT)) && !legal.includes(move)) return [];
      const [san, uci] = [writeSan(position, move), writeUci(position, move)];
      const rating = tally.rated > 0 ? Math.round(tally.ratings / tally.rated) : null;
      return [{ san, uci, ...this.outcomesOf([tally]), rating, lastYear: yearOf(tally.lastDay) || null }];
    });
    moves.sort((a, b) => b.games - a.games || (a.san < b.san ? -1 : 1));
    return { fen: writeFen(position), games: this.total().games, moves };
  }

  total(): Outcomes {
    return this.outcomesOf(this.tallies);
  }

  private outcomesOf(tallies: readonly Tally[]): Outcomes {
    const [games, white, draws, black, wins] = (['games', 'white', 'draws', 'black', 'wins'] as const).map(
      (field) => tallies.reduce((sum, tally) => sum + tally[field], 0),
    );
    return { games, white, draws, black, ...(this.subject && { wins, losses: white + black - wins }) };
  }

  private tallyOf(code: number): Tally {
    const { places, tallies } = this;
    if (places[code] === 0) places[code] = tallies.push(new Tally(code));
    return tallies[places[code] - 1];
  }

  /** By game, the result with which the named player wins it. */
  private winningResultIn(table: GameTable): ((game: number) => number) | undefined {
    const { subject } = this;
    if (!subject) return undefined;
    const holds = nameTest(table, subject);
    return (game) => (subject.name !== 'black' && holds(table.columns.white[game]) ? WHITE_WINS : BLACK_WINS);
  }
}
