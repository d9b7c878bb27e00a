// Promotes or deletes the line that holds a step.
import type { Change, Refusal } from '../../../language/contract';
import { t } from '../../../text/l10n';
import { MoveNode, type TreeNode } from '../../tree/gameTree';
import { isInDoubt } from '../problems/doubts';
import { problemsOf } from '../problems/problems';
import type { PgnStep } from '../step';
import type { Line } from '../syntax/lines';
import { redraft, type Draft } from './draft';

const notInVariation = (): Refusal => ({ refusal: t('The cursor is not in a variation') });

/** A variation's first move, and those of the variations that are written inside it in place of that move. */
function firstMovesOf(draft: Draft, line: Line): (MoveNode | undefined)[] {
  const inner = line.nodes.at(0)?.variations ?? [];
  return [draft.moveAt({ line, at: 0 }), ...inner.flatMap((each) => firstMovesOf(draft, each))];
}

export function deleteVariation({ game, asked: { line } }: PgnStep): Change | Refusal {
  const { parent, parentAt, open } = line;
  if (!parent || !open) return notInVariation();
  return redraft(game, line, (draft) => {
    const deleted = firstMovesOf(draft, line);
    const [first] = deleted;
    const outer = draft.nodeAt({ line: parent, at: parentAt });
    if (first) first.parent.children = first.parent.children.filter((each) => !deleted.includes(each));
    // A variation with no moves, or with no move to replace, is stored as a note, so remove that.
    for (const { origin } of first ? [] : [outer, draft.nodeAt({ line: parent, at: 0 })])
      origin.notes = origin.notes?.filter(({ note }) => note.offset !== open.start);
    return outer;
  });
}

/** Where the move has variations, the first of them takes its place, so that no other line is lost. */
export function deleteFromHere(step: PgnStep): Change | Refusal {
  return redraft(step.game, step.line, (draft) => {
    const node = draft.moveAt(step);
    if (!node) return { refusal: t('Put the cursor on a move first') };
    node.parent.children = node.parent.children.filter((each) => each !== node);
    return node.parent;
  });
}

/** Promotes the line at every fork on the way to the step. */
export function makeMainLine(step: PgnStep): Change | Refusal {
  if (!step.line.parent) return notInVariation();
  if (isInDoubt(problemsOf(step.game, {}))) return { refusal: t('This game has an error. Mend it first') };
  return redraft(step.game, step.line, (draft) => {
    const reached = draft.nodeAt(step);
    for (let node: TreeNode = reached; node instanceof MoveNode; node = node.parent)
      node.parent.children = [node, ...node.parent.children.filter((each) => each !== node)];
    return reached;
  });
}

/** The variation takes the place of the move that it stands for, which becomes the next variation. */
export function promoteVariation({ game, asked: { line, at } }: PgnStep): Change | Refusal {
  const { parent, parentAt } = line;
  if (!parent || line.nodes.length === 0) return notInVariation();
  if (isInDoubt(problemsOf(game, {}))) return { refusal: t('This game has an error. Mend it first') };
  return redraft(game, line, (draft) => {
    const promoted = draft.moveAt({ line, at: 0 });
    const replaced = draft.moveAt({ line: parent, at: parentAt });
    if (!promoted || !replaced) return notInVariation();
    const { children } = promoted.parent;
    children.splice(children.indexOf(promoted), 1);
    children.splice(children.indexOf(replaced), 0, promoted);
    return draft.nodeAt({ line, at: Math.max(0, Math.min(at, line.nodes.length - 1)) });
  });
}
