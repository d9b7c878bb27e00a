// Signs, arrows and rings on a move. Setting one that is there takes it away.
import { applyEdits, replacement } from '../../../text/edits';
import type { Shape } from '../../steps/scene';
import type { MoveNode, TreeNode } from '../../tree/gameTree';
import { commandsIn, type CommentCommand } from '../comments';
import { shapeEntriesIn, shapesIn, writeShape } from '../shapes';
import { MOVE_SIGNS } from '../signs';
import { addToComments, commentBodies, rewriteComment, without } from './comments';

const FIRST_EVALUATION = 10;
const LAST_EVALUATION = 21;

/** A move has one sign for its merit and one for the position after it. */
function groupOf(nag: number): number | string {
  if (MOVE_SIGNS.includes(nag)) return 'merit';
  return nag >= FIRST_EVALUATION && nag <= LAST_EVALUATION ? 'evaluation' : nag;
}

export function toggleSign({ nags }: MoveNode, nag: number): void {
  const sameKind = nags.findIndex((each) => groupOf(each) === groupOf(nag));
  if (sameKind < 0) nags.splice(MOVE_SIGNS.includes(nag) ? 0 : nags.length, 0, nag);
  else if (nags[sameKind] === nag) nags.splice(sameKind, 1);
  else nags[sameKind] = nag;
}

interface HeldCommand {
  /** Which of the node's comments it is in. */
  readonly index: number;
  readonly body: string;
  readonly command: CommentCommand;
}

function findCommand(
  node: TreeNode,
  isWanted: (command: CommentCommand) => boolean,
): HeldCommand | undefined {
  return commentBodies(node)
    .flatMap((body, index) => commandsIn(body).map((command) => ({ body, index, command })))
    .find(({ command }) => isWanted(command));
}

function setEntries(node: TreeNode, { body, index, command }: HeldCommand, entries: readonly string[]): void {
  const edit = replacement(command, `[%${command.name} ${entries.join(',')}]`);
  rewriteComment(node, index, entries.length > 0 ? applyEdits(body, [edit]) : without(body, command));
}

/** A shape of another colour on the same squares is replaced, whichever program drew it. */
export function toggleShape(node: TreeNode, shape: Shape): void {
  const name = shape.from === shape.to ? 'csl' : 'cal';
  const isSame = ({ from, to }: Shape): boolean => from === shape.from && to === shape.to;
  const othersIn = ({ command }: HeldCommand): string[] =>
    shapeEntriesIn(command).flatMap(({ written, shapes }) =>
      shapes.some(isSame) ? shapes.filter((each) => !isSame(each)).map(writeShape) : written,
    );
  const old = findCommand(node, (command) => shapesIn(command).some(isSame));
  const isErased = old && shapesIn(old.command).some((each) => isSame(each) && each.colour === shape.colour);
  if (old && (isErased || old.command.name !== name)) setEntries(node, old, othersIn(old));
  if (isErased) return;
  const home = old?.command.name === name ? old : findCommand(node, (command) => command.name === name);
  if (home) setEntries(node, home, [...othersIn(home), writeShape(shape)]);
  else addToComments(node, `[%${name} ${writeShape(shape)}]`);
}
