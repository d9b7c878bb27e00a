// The replies that a repertoire does not answer, and how likely each is to be met.
import { writeSanLine } from '../chess/pgn/write/writer';
import { startPosition } from '../chess/rules/fen';
import { positionKey } from '../chess/rules/key';
import type { Move } from '../chess/rules/move';
import type { Position } from '../chess/rules/position';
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

/** A move from a position, with the share of that position's games in which it is played. */
interface GapEdge {
  readonly move: Move;
  readonly share: number;
  readonly games: number;
  readonly isGap: boolean;
  to?: GapNode;
}

interface GapNode {
  readonly position: Position;
  readonly edges: readonly GapEdge[];
  likelihood: number;
  likeliest?: { readonly from: GapNode; readonly move: Move; readonly likelihood: number };
}

/**
 * The player's prepared moves are taken as equally likely. Those that no game has are dropped if another has games,
 * since they would count as fully covered.
 */
function ownEdgesFrom(position: Position, prepared: readonly Move[], replies: Replies): GapEdge[] {
  const tried = prepared.filter((move) => replies.at(position.after(move)).length > 0);
  const moves = tried.length > 0 ? tried : prepared;
  return moves.map((move) => ({ move, share: 1 / moves.length, games: 0, isGap: false }));
}

/**
 * The moves from a position. If the repertoire answers no reply there, the preparation has ended and there is no gap.
 */
function edgesFrom(position: Position, repertoire: Repertoire, replies: Replies): GapEdge[] {
  const prepared = repertoire.movesAt(position) ?? [];
  if (position.turn === repertoire.side) return ownEdgesFrom(position, prepared, replies);
  const isAnswered = (move: Move): boolean => !!repertoire.movesAt(position.after(move))?.length;
  const played = replies.at(position);
  // A chapter may be set up just after a reply.
  const isEntry = ([move]: [Move, number]): boolean =>
    repertoire.entries.has(positionKey(position.after(move)));
  if (!prepared.some(isAnswered) && !played.some(isEntry)) return [];
  const total = played.reduce((sum, [, games]) => sum + games, 0);
  return played.flatMap(([move, all]) => {
    const isGap = !isAnswered(move);
    // Games that go on into a chapter which is set up are counted there.
    const games = isGap ? all - replies.enteringAfter(positionKey(position), move) : all;
    return games > 0 ? { move, share: games / total, games, isGap } : [];
  });
}

/**
 * The repertoire's positions in topological order. A move back to an earlier position of the same line is not followed.
 */
function nodesInOrder(repertoire: Repertoire, replies: Replies): GapNode[] {
  const nodes = new Map<number, GapNode>();
  const finished = new Set<GapNode>();
  const path: { readonly node: GapNode; next: number }[] = [];
  const enter = (position: Position): GapNode => {
    const node = { position, edges: edgesFrom(position, repertoire, replies), likelihood: 0 };
    nodes.set(positionKey(position), node);
    path.push({ node, next: 0 });
    return node;
  };
  const follow = (root: Position, likelihood: number): void => {
    enter(root).likelihood = likelihood;
    for (let last = path.at(-1); last; last = path.at(-1)) {
      const edge = last.node.edges.at(last.next++);
      if (!edge) {
        finished.add(last.node);
        path.pop();
      } else if (!edge.isGap) {
        const position = last.node.position.after(edge.move);
        const known = nodes.get(positionKey(position));
        edge.to = !known ? enter(position) : finished.has(known) ? known : undefined;
      }
    }
  };
  follow(startPosition(), 1);
  // No line leads to these set-up chapters, so their likelihood is their frequency in the games.
  const entered = [...replies.entered.values()].reduce((sum, games) => sum + games, 0);
  for (const [key, position] of repertoire.entries) {
    const games = replies.entered.get(key);
    if (games && !nodes.has(key)) follow(position, games / Math.max(entered, replies.reached));
  }
  return [...finished].reverse();
}

function lineTo(node: GapNode): Pick<Gap, 'start' | 'line'> {
  const line: Move[] = [];
  let first = node;
  for (; first.likeliest; first = first.likeliest.from) line.push(first.likeliest.move);
  return { start: first.position, line: line.reverse() };
}

/** The likeliest first, and last those that rest on few games. A position that is reached in several ways has its gaps once. */
export function gapsOf(repertoire: Repertoire, replies: Replies): Gap[] {
  const gaps: Gap[] = [];
  for (const node of nodesInOrder(repertoire, replies)) {
    for (const { move, share, games, isGap, to } of node.edges) {
      const likelihood = node.likelihood * share;
      if (isGap) gaps.push({ ...lineTo(node), position: node.position, reply: move, games, likelihood });
      if (!to) continue;
      to.likelihood += likelihood;
      if (likelihood > (to.likeliest?.likelihood ?? -1)) to.likeliest = { from: node, move, likelihood };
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
