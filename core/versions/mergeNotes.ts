// Merges the signs and comments of one move into our node.
import { commandsIn } from '../chess/pgn/comments';
import { MOVE_SIGNS } from '../chess/pgn/signs';
import { MoveNode, type TreeNode } from '../chess/tree/gameTree';
import { applyEdits, replacement } from '../text/edits';
import { mapThree, matchThree, mergeOrder, mergeSets, type Referee, type Three } from './lists';
import { asidesOf, commandsOf, commentOf, commentsOf, holdsShapes, keysOfAll } from './notes';
import {
  pairComments,
  pairEqualComments,
  proseOf,
  signsOf,
  withProse,
  writeCommand,
  type Comment,
} from './notes';

type Nodes = Three<TreeNode | undefined>;

function mergeSigns(node: MoveNode, nodes: Nodes, referee: Referee): void {
  const signs = mapThree(nodes, signsOf);
  const merged = [...keysOfAll(signs.ours, signs.theirs)].flatMap((kind) => {
    const ofKind = mapThree(signs, (each) => each.get(kind) ?? []);
    return ofKind[referee.sideFor(mapThree(ofKind, String))];
  });
  const added = merged.filter((nag) => !node.nags.includes(nag));
  node.nags = [
    ...added.filter((nag) => MOVE_SIGNS.includes(nag)),
    ...node.nags.filter((nag) => merged.includes(nag)),
    ...added.filter((nag) => !MOVE_SIGNS.includes(nag)),
  ];
}

/** The comments with the right words. Their commands are still those of the side that each came from. */
function withMergedProse(comments: Three<Comment[]>, referee: Referee): Comment[] {
  const whole = mapThree(comments, proseOf);
  if (whole.theirs === whole.base || whole.theirs === whole.ours) return comments.ours;
  if (whole.ours === whole.base) return comments.theirs;
  const matches = matchThree(mapThree(comments, withProse), pairComments, pairEqualComments);
  const worded = mergeOrder(matches).flatMap((match) => {
    const side = referee.sideFor({
      ours: match.ours?.prose,
      base: match.base?.prose,
      theirs: match.theirs?.prose,
    });
    return match[side] ?? [];
  });
  const firstWorded = comments.ours.findIndex(({ prose }) => prose !== '');
  const bare = (isAbove: boolean): Comment[] =>
    comments.ours.filter(({ prose }, at) => prose === '' && at < firstWorded === isAbove);
  return [...bare(true), ...worded, ...bare(false)];
}

/** Puts a command in place of the first of its name, and takes out the others. */
function withCommand(comments: readonly Comment[], name: string, written: string): Comment[] {
  let unwritten = written;
  const changed = comments.flatMap((comment) => {
    const edits = commandsIn(comment.body).flatMap((command) => {
      if (command.name !== name) return [];
      const text = unwritten;
      unwritten = '';
      const takesSpace = text === '' && comment.body[command.end] === ' ';
      return replacement({ start: command.start, end: command.end + Number(takesSpace) }, text);
    });
    if (edits.length === 0) return comment;
    const body = applyEdits(comment.body, edits).trim();
    return body === '' ? [] : commentOf(body, comment.isBefore);
  });
  if (unwritten === '') return changed;
  const host = changed.findLastIndex(({ isBefore }) => !isBefore);
  if (host < 0) return [...changed, commentOf(written, false)];
  return changed.with(host, commentOf(`${written} ${changed[host].body}`.trim(), false));
}

function mergeComments(node: TreeNode, nodes: Nodes, referee: Referee): void {
  const comments = mapThree(nodes, commentsOf);
  const commands = mapThree(comments, commandsOf);
  let merged = withMergedProse(comments, referee);
  for (const name of keysOfAll(commands.ours, commands.theirs)) {
    const values = mapThree(commands, (each) => each.get(name) ?? []);
    const written = mapThree(values, (each) => writeCommand(name, each));
    const wanted = holdsShapes(name)
      ? writeCommand(name, mergeSets(values))
      : written[referee.sideFor(written)];
    const count = (list: readonly Comment[]): number =>
      list.flatMap(({ body }) => commandsIn(body)).filter((command) => command.name === name).length;
    const isRepeated = count(merged) > Math.max(count(comments.ours), count(comments.theirs));
    if (isRepeated || writeCommand(name, commandsOf(merged).get(name)) !== wanted)
      merged = withCommand(merged, name, wanted);
  }
  const bodies = (isBefore: boolean): string[] =>
    merged.filter((each) => each.isBefore === isBefore).map(({ body }) => body);
  node.comments = bodies(false);
  if (node instanceof MoveNode) node.startingComments = bodies(true);
}

function mergeAsides(node: TreeNode, nodes: Nodes): void {
  const asides = mapThree(nodes, asidesOf);
  const merged = mergeSets(mapThree(asides, (each) => [...each.keys()]));
  for (const [key, read] of asides.ours)
    if (!merged.includes(key)) node.origin.notes = node.origin.notes?.filter((each) => each !== read);
  const taken = [...asides.theirs].filter(([key]) => merged.includes(key) && !asides.ours.has(key));
  for (const [, { note, place }] of taken) node.origin.remember({ ...note, offset: undefined }, place);
}

/** So that a sign or a comment that comes from them is spelled as they spelled it. */
function borrowSpellings(node: TreeNode, theirs: TreeNode): void {
  const asides = new Set(asidesOf(theirs).values());
  for (const read of theirs.origin.notes ?? []) {
    const { note, place } = read;
    if (asides.has(read) || note.kind === 'aside' || note.kind === 'result') continue;
    node.origin.remember({ ...note, offset: undefined }, place === 'before' ? place : 'after');
  }
}

export function mergeNotes(
  ours: TreeNode,
  base: TreeNode | undefined,
  theirs: TreeNode,
  referee: Referee,
): void {
  if (!theirs.origin.notes && !base?.origin.notes) return;
  const nodes = { ours, base, theirs };
  if (ours instanceof MoveNode) mergeSigns(ours, nodes, referee);
  mergeComments(ours, nodes, referee);
  mergeAsides(ours, nodes);
  borrowSpellings(ours, theirs);
}
