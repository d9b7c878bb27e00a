// Finds which of the moves from one position are the same in two versions of a game.
import type { MoveNode } from '../chess/tree/gameTree';
import { hashOfText, mixed } from '../text/hashes';
import { countShared, groupBy, pairBest } from './lists';
import { commentsKey } from './notes';

/** Beyond this many lines that start with one move, they are paired in order. */
const MOST_COMPARED = 10;
/** So many moves of each line are enough to tell it from another. */
const MOVES_COMPARED = 200;

function featuresOf(first: MoveNode): Set<number> {
  const features = new Set<number>();
  const pending = [{ node: first, hash: 0 }];
  for (const { node, hash } of pending) {
    features.add(hash).add(hashOfText(`${node.nags.join()} ${commentsKey(node)}`, hash));
    if (pending.length < MOVES_COMPARED)
      for (const child of node.children) pending.push({ node: child, hash: mixed(hash + 1, child.move) });
  }
  return features;
}

/** Annotators may give one move twice. Such lines are told apart by how they go on. */
function pairRepeated(before: readonly MoveNode[], after: readonly MoveNode[]): Map<MoveNode, MoveNode> {
  const [olds, nows] = [before, after].map((nodes) => nodes.map(featuresOf));
  return pairBest(
    nows.flatMap((now, i) =>
      olds.map((old, j) => ({
        before: before[j],
        after: after[i],
        score: countShared(old, now) / Math.max(old.size, now.size) + (i === j ? 1e-6 : 0),
      })),
    ),
  );
}

export function pairMoves(before: readonly MoveNode[], after: readonly MoveNode[]): Map<MoveNode, MoveNode> {
  const pairs = new Map<MoveNode, MoveNode>();
  const earlier = groupBy(before, ({ move }) => move);
  for (const [move, nows] of groupBy(after, ({ move }) => move)) {
    const olds = earlier.get(move) ?? [];
    const most = Math.max(olds.length, nows.length);
    if (most > 1 && most <= MOST_COMPARED)
      for (const [now, old] of pairRepeated(olds, nows)) pairs.set(now, old);
    else nows.slice(0, olds.length).forEach((now, at) => pairs.set(now, olds[at]));
  }
  return pairs;
}
