// The replies that a repertoire does not answer, and how likely each is to be met.
import { finalPosition } from '../chess/convert/mainLine';
import { writeSanLine } from '../chess/pgn/write/writer';
import { startPosition } from '../chess/rules/fen';
import type { Move } from '../chess/rules/move';
import type { Position } from '../chess/rules/position';
import { GapGraph, NOWHERE, type Opposition } from './gapGraph';
import type { Repertoire } from './repertoire';
import type { Replies } from './replies';

/** A gap seen in fewer games than this is listed last, since its share means little. */
export const FEWEST_RELIABLE_GAMES = 5;

export interface Gap {
  /** The usual start, or that of a chapter which is set up. */
  readonly start: Position;
  /** The likeliest way from there to the position. */
  readonly line: readonly Move[];
  readonly position: Position;
  readonly reply: Move;
  readonly games: number;
  /** From 0 to 1, for a player who always keeps to the repertoire. */
  readonly likelihood: number;
}

/** The likeliest first, and last those that rest on few games. A position that is reached in several ways has its gaps once. */
export function gapsOf(repertoire: Repertoire, replies: Opposition): Gap[] {
  const { order, roots, firstEdges, edgeCounts, moves, shares, gapGames, targets } = new GapGraph(
    repertoire,
    replies,
  );
  const { size } = repertoire.places;
  const likelihoods = new Float64Array(size);
  // By position, the likeliest move to it: how likely, from where, and which.
  const likeliest = new Float64Array(size).fill(-1);
  const sources = new Int32Array(size).fill(NOWHERE);
  const lastMoves = new Int32Array(size);
  const wayTo = (node: number): Pick<Gap, 'start' | 'line' | 'position'> => {
    const line: Move[] = [];
    let first = node;
    for (; sources[first] !== NOWHERE; first = sources[first]) line.push(lastMoves[first]);
    const start = roots.get(first)?.position ?? startPosition();
    return { start, line: line.reverse(), position: finalPosition(start, line) };
  };
  const gaps: Gap[] = [];
  for (const [node, { likelihood }] of roots) likelihoods[node] = likelihood;
  for (const node of order.reverse()) {
    let way: ReturnType<typeof wayTo> | undefined;
    for (let edge = firstEdges[node]; edge < firstEdges[node] + edgeCounts[node]; edge++) {
      const likelihood = likelihoods[node] * shares[edge];
      const to = targets[edge];
      if (gapGames[edge] > 0)
        gaps.push({ ...(way ??= wayTo(node)), reply: moves[edge], games: gapGames[edge], likelihood });
      if (to === NOWHERE) continue;
      likelihoods[to] += likelihood;
      if (likelihood <= likeliest[to]) continue;
      likeliest[to] = likelihood;
      sources[to] = node;
      lastMoves[to] = moves[edge];
    }
  }
  const evidenceOf = ({ games }: Gap): number => Math.min(games, FEWEST_RELIABLE_GAMES);
  return gaps.sort((a, b) => evidenceOf(b) - evidenceOf(a) || b.likelihood - a.likelihood);
}

/** The share of games that meet one of them. */
export function likelihoodOf(gaps: readonly Gap[]): number {
  const sum = gaps.reduce((total, { likelihood }) => total + likelihood, 0);
  return Math.min(1, sum);
}

/** The share of games that meet none. Nothing if no game reaches the repertoire. */
export function coverageOf(gaps: readonly Gap[], { reached }: Replies): number | undefined {
  return reached === 0 ? undefined : 1 - likelihoodOf(gaps);
}

export function writeGap({ start, line, reply }: Gap): string {
  return writeSanLine(start, [...line, reply]);
}

export function writeShare(share: number): string {
  return `${(100 * share).toFixed(share > 0 && share < 0.001 ? 2 : 1)}%`;
}
