// Where a player's games meet the repertoire of someone who is to play them.
import { positionKey } from '../../chess/rules/key';
import type { Move } from '../../chess/rules/move';
import type { Colour } from '../../chess/rules/piece';
import type { Position } from '../../chess/rules/position';
import { moveWithCode } from '../../database/moveCodes';
import { headingOf } from '../../database/rows';
import { departureOf, type Departure } from '../../repertoire/departure';
import { GapGraph, NOWHERE } from '../../repertoire/gapGraph';
import { gapsOf } from '../../repertoire/gaps';
import type { Repertoire } from '../../repertoire/repertoire';
import type { Work } from '../../work/work';
import { resultsOf, type PlayerGame, type Results } from './games';
import { oppositionTo } from './opposition';
import { lineOf, type Line, type OpeningPositions } from './positions';

const MOST_LINES = 6;
/** A line is followed for as long as it stays this likely. */
const RAREST_FOLLOWED = 0.04;
/** Of a player with many games, a line must have a few. */
const MANY_GAMES = 200;
const FEWEST_OF_MANY = 3;
const MOST_GAPS = 8;
const MOST_GAMES = 5;

export interface LikelyLine extends Line, Results {
  /** From 0 to 1, for someone who keeps to the repertoire. */
  readonly likelihood: number;
}

export interface UnansweredMove extends Line {
  readonly likelihood: number;
  readonly games: number;
  /** Whether those are the recent games, or all. */
  readonly isRecent: boolean;
  readonly lastYear?: number;
}

/** A game, as far as it keeps to the repertoire. */
export interface MeetingGame extends Line {
  readonly game: string;
  readonly leftBy: 'player' | 'opponent' | 'nobody';
}

export interface Meeting {
  readonly repertoire: string;
  /** The player's games with the other colour. */
  readonly games: number;
  readonly likely: readonly LikelyLine[];
  readonly unanswered: readonly UnansweredMove[];
  readonly longest: readonly MeetingGame[];
}

interface Way {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly position: Position;
  readonly node: number;
  readonly likelihood: number;
}

/**
 * The likeliest first. Each ends with a move of the player's, where the games or the repertoire thin out. No line is the
 * start of another.
 */
function likelyLines(graph: GapGraph, side: Colour, positions: OpeningPositions): LikelyLine[] {
  const fewest = positions.start.games.length < MANY_GAMES ? 1 : FEWEST_OF_MANY;
  const gamesAt = ({ position }: Way): PlayerGame[] =>
    positions.byKey.get(positionKey(position))?.games ?? [];
  const waysOn = ({ start, moves, position, node, likelihood }: Way): Way[] =>
    Array.from({ length: graph.edgeCounts[node] }, (_, at) => graph.firstEdges[node] + at)
      .filter((edge) => graph.targets[edge] !== NOWHERE)
      .map((edge) => ({
        start,
        moves: [...moves, graph.moves[edge]],
        position: position.after(graph.moves[edge]),
        node: graph.targets[edge],
        likelihood: likelihood * graph.shares[edge],
      }))
      .flatMap((way) => (way.position.turn === side ? way : waysOn(way)));
  const open: Way[] = [...graph.roots].map(([node, { position, likelihood }]) => {
    return { start: position, moves: [], position, node, likelihood };
  });
  const lines: LikelyLine[] = [];
  const likeliest = (): Way | undefined => open.sort((a, b) => b.likelihood - a.likelihood).shift();
  for (let way = likeliest(); way && lines.length < MOST_LINES; way = likeliest()) {
    const { start, moves, likelihood } = way;
    const next = waysOn(way).filter((each) => gamesAt(each).length >= fewest);
    const goesOn = next.some((each) => each.likelihood >= Math.min(RAREST_FOLLOWED, likelihood));
    if (goesOn || moves.length === 0) open.push(...next);
    else lines.push({ ...lineOf(moves, start), likelihood, ...resultsOf(gamesAt(way)) });
  }
  return lines;
}

function* longestMeetings(games: readonly PlayerGame[], repertoire: Repertoire): Work<MeetingGame[]> {
  const met: (Pick<Departure, 'ply' | 'by'> & PlayerGame)[] = [];
  const movesOf = ({ table, game }: PlayerGame): Move[] => Array.from(table.peekMoves(game), moveWithCode);
  for (const each of games) {
    const start = each.table.startOf(each.game);
    const departure = start && departureOf(repertoire, start, movesOf(each));
    if (departure && departure.ply > 2)
      yield void met.push({ ...each, ply: departure.ply, by: departure.by });
  }
  return met
    .sort((a, b) => b.ply - a.ply || b.day - a.day)
    .slice(0, MOST_GAMES)
    .map((each) => {
      const { table, game, ply, by } = each;
      const { title, details } = headingOf(table, game);
      // To the repertoire, its owner is the player.
      const leftBy = ({ player: 'opponent', opponent: 'player', end: 'nobody' } as const)[by];
      const line = lineOf(movesOf(each).slice(0, ply), table.startOf(game));
      return { game: [title, ...details].join(', '), leftBy, ...line };
    });
}

/** `games` are the player's with the colour that the repertoire is played against, and `positions` are theirs. */
export function* meetingWith(
  repertoire: Repertoire,
  games: readonly PlayerGame[],
  recentGames: readonly PlayerGame[],
  positions: OpeningPositions,
): Work<Meeting> {
  const replies = yield* oppositionTo(repertoire, games, recentGames);
  const gaps = gapsOf(repertoire, replies);
  const unanswered = gaps
    .toSorted((a, b) => b.likelihood - a.likelihood)
    .slice(0, MOST_GAPS)
    .map(({ start, line, position, reply, likelihood, games: count }) => ({
      ...lineOf([...line, reply], start),
      likelihood,
      games: count,
      isRecent: replies.isRecentAt(position),
      lastYear: resultsOf(positions.gamesAt(position.after(reply))).lastYear,
    }));
  return {
    repertoire: repertoire.name,
    games: games.length,
    likely: likelyLines(new GapGraph(repertoire, replies), repertoire.side, positions),
    unanswered,
    longest: yield* longestMeetings(games, repertoire),
  };
}
