// Asks for a diagram at a move, or takes the request back in whichever way it was made.
import { MoveNode, type TreeNode } from '../../tree/gameTree';
import { DIAGRAM_NAGS, diagramMarksIn } from '../diagramMarks';
import { addToComments, commentBodies, rewriteComment, without } from './comments';

export function addDiagramMark(node: TreeNode): void {
  addToComments(node, '[#]');
}

export function removeDiagramMarks(node: TreeNode): void {
  // From the last, since a comment that is left empty goes.
  for (const [index, body] of [...commentBodies(node).entries()].reverse()) {
    const marks = diagramMarksIn(body, () => node instanceof MoveNode && node.san.endsWith('#'));
    if (marks.length > 0) rewriteComment(node, index, marks.reduceRight(without, body));
  }
  if (node instanceof MoveNode) {
    node.nags = node.nags.filter((nag) => !DIAGRAM_NAGS.includes(nag));
  } else {
    // A game's start has no list of signs: they are only remembered as read.
    const { origin } = node;
    origin.notes = origin.notes?.filter(
      ({ note }) => note.kind !== 'sign' || !DIAGRAM_NAGS.includes(note.nag),
    );
  }
}
