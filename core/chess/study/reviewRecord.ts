// `[%reviewed …]` lists the scores and lines that a review wrote, so that the next one can tell them from the author's.
import { commandsIn } from '../pgn/comments';
import { commentBodies, rewriteComment, without } from '../pgn/edit/comments';
import type { TreeNode } from '../tree/gameTree';

/** What a review added at one move of the main line. */
export interface ReviewAddition {
  readonly score?: string;
  /** The better line's moves; empty for none. */
  readonly line: readonly string[];
}

const NO_SCORE = '-';
const WIDTH = 72;

function readAddition(entry: string): ReviewAddition {
  const [score, ...line] = entry.split(',');
  return { score: score === NO_SCORE ? undefined : score, line };
}

/** Removes and returns the `[%reviewed]` record, wherever edits have moved it. It has an entry for each half-move. */
export function takeRecord(tree: TreeNode): ReviewAddition[] {
  let record: ReviewAddition[] = [];
  const nodes = [tree];
  for (const node of nodes) {
    for (const child of node.children) nodes.push(child);
    for (const [index, body] of [...commentBodies(node).entries()].reverse()) {
      const command = commandsIn(body).find(({ name }) => name === 'reviewed');
      if (!command) continue;
      // Some programs wrap a line after a comma.
      record = command.value.replace(/,\s+/g, ',').split(/\s+/).map(readAddition);
      rewriteComment(node, index, without(body, command));
    }
  }
  return record;
}

/** Adds the record as a separate comment. It is wrapped here, because formatting never wraps comments. */
export function addRecord(last: TreeNode, record: readonly ReviewAddition[], lineBreak: string): void {
  const entries = record.map(({ score = NO_SCORE, line }) => [score, ...line].join(','));
  const length = entries.findLastIndex((entry) => entry !== NO_SCORE) + 1;
  if (length === 0) return;
  const lines = ['[%reviewed'];
  for (const entry of entries.slice(0, length)) {
    if (lines[lines.length - 1].length + entry.length < WIDTH) lines[lines.length - 1] += ` ${entry}`;
    else lines.push(entry);
  }
  last.comments.push(`${lines.join(lineBreak)}]`);
}
