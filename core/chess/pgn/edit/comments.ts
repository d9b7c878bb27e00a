// Changes a node's comments, and keeps the form and the spacing of each.
import type { Span } from '../../../text/edits';
import { MoveNode, type ReadNote, type TreeNode } from '../../tree/gameTree';
import { notesOf } from '../../tree/notes';
import { commandsIn, wordsOf } from '../comments';
import { EMPTY_LINES } from '../write/words';

/** Only a variation's first move has comments before it. */
export type CommentSide = 'before' | 'after';

interface WrittenComment {
  /** The text inside it, exactly. */
  readonly body: string;
  readonly opening: string;
  readonly place: ReadNote['place'];
}

export function commentsOn(node: TreeNode, side: CommentSide): string[] {
  return side === 'before' && node instanceof MoveNode ? node.startingComments : node.comments;
}

function writtenComments(node: TreeNode, side: CommentSide): WrittenComment[] {
  const notes = notesOf(node);
  const places: ReadNote['place'][] = side === 'before' ? ['before'] : ['after', 'late'];
  return places.flatMap((place) =>
    notes[place].flatMap((note) => {
      if (note.kind !== 'comment') return [];
      const { written = `{${note.words}}` } = note;
      return [{ body: written.slice(1, written[0] === '{' ? -1 : undefined), opening: written[0], place }];
    }),
  );
}

export function commentBodies(node: TreeNode, side: CommentSide = 'after'): string[] {
  return writtenComments(node, side).map(({ body }) => body);
}

/** The parts of a comment between its empty lines. A command is never cut. */
function paragraphsOf(body: string): string[] {
  const paragraphs: string[] = [];
  let start = 0;
  const commands = commandsIn(body);
  for (const { 0: gap, index } of body.matchAll(EMPTY_LINES)) {
    if (commands.some((command) => command.start < index && index < command.end)) continue;
    paragraphs.push(body.slice(start, index));
    start = index + gap.length;
  }
  return [...paragraphs, body.slice(start)];
}

/**
 * Replaces a comment's text, or removes the comment if the new text is empty. Rather than gain an empty line, it becomes
 * one comment for each paragraph.
 */
export function rewriteComment(
  node: TreeNode,
  index: number,
  body: string,
  side: CommentSide = 'after',
): void {
  const comments = commentsOn(node, side);
  if (body.trim() === '') return void comments.splice(index, 1);
  const { opening, place, body: old } = writtenComments(node, side)[index];
  const paragraphs = paragraphsOf(body);
  const bodies =
    paragraphs.length > paragraphsOf(old).length ? paragraphs.filter((each) => each.trim() !== '') : [body];
  comments.splice(index, 1, ...bodies.map((each) => each.trim()));
  for (const each of bodies) {
    const written = opening === '{' ? `{${each}}` : opening + each;
    node.origin.remember({ kind: 'comment', words: each.trim(), written }, place);
  }
}

/** The text without a span, and without the space that separated the span from the rest. */
export function without(body: string, { start, end }: Span): string {
  const before = body.slice(0, start);
  const after = body.slice(end);
  if (before.endsWith(' ') && !/^\S/.test(after)) return before.slice(0, -1) + after;
  return before + (before === '' ? after.replace(/^ /, '') : after);
}

/** Puts words at the front of the first comment in braces that stands by the move, or in a new one. */
export function addToComments(node: TreeNode, words: string): void {
  const comments = writtenComments(node, 'after');
  // A bare `#` has its meaning only while it stands alone.
  const index = comments.findIndex(
    ({ opening, place, body }) => opening === '{' && place === 'after' && wordsOf(body) !== '#',
  );
  if (index >= 0) {
    const { body } = comments[index];
    return rewriteComment(node, index, /^\s/.test(body) ? ` ${words}${body}` : `${words} ${body}`);
  }
  node.comments.unshift(words);
  node.origin.remember({ kind: 'comment', words, written: `{ ${words} }` }, 'after');
}
