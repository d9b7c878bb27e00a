// A tree as one game for each of its lines, for trainers that take no variations.
import { writeTree, type GameData } from '../pgn/write/writeTree';
import { MoveNode, type GameTree, type TreeNode } from '../tree/gameTree';
import type { MoveData } from '../tree/notes';

/** These hold only while the main line ends where it did. */
export const TAGS_OF_THE_END = /^(plycount|currentposition)$/i;

/** The moves that lead to a node, with their notes and without their variations. */
function movesTo(last: TreeNode): MoveData[] {
  let children: MoveData[] = [];
  for (let node = last; node instanceof MoveNode; node = node.parent) {
    const { san, move, nags, comments, startingComments, origin } = node;
    children = [{ san, move, nags, comments, startingComments, origin, children }];
  }
  return children;
}

/** Only the main line was played, so the others have no result. */
function gameEndingAt(last: TreeNode, tree: GameTree, isMain: boolean): GameData {
  const { fen, header, comments, origin } = tree;
  const tags = Object.entries(tree.tags).filter(([name]) => isMain || !TAGS_OF_THE_END.test(name));
  const result = isMain ? tree.result : '*';
  return { fen, header, comments, origin, tags: Object.fromEntries(tags), result, children: movesTo(last) };
}

/** The main line comes first, and a move's first line before its alternatives, so that merging restores the order. */
export function* linesAsGames(tree: GameTree): Generator<string> {
  const pending: TreeNode[] = [tree];
  let isMain = true;
  for (let node = pending.pop(); node; node = pending.pop()) {
    for (const child of node.children.toReversed()) pending.push(child);
    if (node.children.length > 0) continue;
    // A comment keeps the line ends of its file.
    yield writeTree(gameEndingAt(node, tree, isMain)).replace(/\r\n?/g, '\n');
    isMain = false;
  }
}
