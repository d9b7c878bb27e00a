// Replaces the words of a move's comments, keeping their commands and the layout of unchanged words.
import type { Span } from '../../../text/edits';
import type { TreeNode } from '../../tree/gameTree';
import { commandsIn, withoutCommands, wordsOf } from '../comments';
import { withoutTagLikeLines } from '../write/writer';
import {
  addToComments,
  commentBodies,
  commentsOn,
  rewriteComment,
  without,
  type CommentSide,
} from './comments';

/** A word, or an empty line, which is given as one line break. */
interface Fragment extends Span {
  readonly text: string;
}

/** A comment that has words, with its place among the move's comments. */
interface TextComment {
  readonly body: string;
  readonly index: number;
  readonly lines: readonly string[];
}

function fragmentsOf(body: string): Fragment[] {
  const fragments: Fragment[] = [];
  const plain = withoutCommands(body);
  for (const { 0: text, index: start } of plain.matchAll(/\S+/g)) {
    const gap = { start: fragments.at(-1)?.end ?? start, end: start };
    if (/\n[^]*\n/.test(plain.slice(gap.start, gap.end))) fragments.push({ ...gap, text: '\n' });
    fragments.push({ text, start, end: start + text.length });
  }
  return fragments;
}

/** How many items at each end are the same in both lists. */
function sameEnds(a: readonly string[], b: readonly string[]): [number, number] {
  const most = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < most && a[head] === b[head]) head++;
  while (tail < most - head && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return [head, tail];
}

/** Replaces the words of a comment that has some, changing as little as possible. */
function reworded(body: string, lines: readonly string[], lineBreak: string): string {
  const old = fragmentsOf(body);
  const wanted = lines.join(' \n ').split(' ').filter(Boolean);
  const texts = old.map(({ text }) => text);
  let [head, tail] = sameEnds(texts, wanted);
  if (head === old.length && head === wanted.length) return body;
  // Widen the changed range until it starts and ends on a word, so that the spaces around it are kept.
  const isWord = (list: readonly string[], from: number, to: number): boolean =>
    from < to && list[from] !== '\n' && list[to - 1] !== '\n';
  while (head + tail > 0 && ![texts, wanted].every((list) => isWord(list, head, list.length - tail))) {
    head = Math.max(0, head - 1);
    tail = Math.max(0, tail - 1);
  }
  const span = { start: old[head].start, end: old[old.length - 1 - tail].end };
  const stretch = body.slice(span.start, span.end);
  const commands = commandsIn(stretch).map(({ start, end }) => stretch.slice(start, end));
  const words = [...wanted.slice(head, wanted.length - tail), ...commands].join(' ');
  if (words === '') return without(body, span);
  const written = words.replaceAll(' \n ', lineBreak + lineBreak);
  return withoutTagLikeLines(body.slice(0, span.start) + written + body.slice(span.end));
}

/** The text's lines, without commands that the comments already hold, so that none is written twice. */
function linesIn(text: string, bodies: readonly string[]): string[] {
  const held = bodies.flatMap((body) => commandsIn(body).map(({ start, end }) => body.slice(start, end)));
  return held
    .reduce((rest, command) => rest.replace(command, ' '), text)
    .split(/[\r\n]/)
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
}

/** Each line of the text is a comment, or one of the paragraphs of a comment that has several. */
export function setWords(node: TreeNode, side: CommentSide, text: string, lineBreak: string): void {
  const bodies = commentBodies(node, side);
  const lines = linesIn(text, bodies);
  const worded = bodies.flatMap((body, index): TextComment[] =>
    wordsOf(body) === '' ? [] : [{ body, index, lines: wordsOf(body).split('\n') }],
  );
  const comments = commentsOn(node, side);
  if (worded.length === 0) {
    // Some programs keep only one comment to a move, so words join a clock or an arrow.
    if (side === 'before' || bodies.length === 0 || lines.length === 0) return void comments.push(...lines);
    addToComments(node, lines[0]);
    return void comments.push(...lines.slice(1));
  }

  const [, tail] = sameEnds(
    worded.flatMap((each) => each.lines),
    lines,
  );
  // Which comment each old line is in. A changed line stays in its comment.
  const commentOfLine = worded.flatMap((each) => each.lines.map(() => each));
  const added = lines.length - commentOfLine.length;
  const at = Math.min(commentOfLine.length, lines.length) - tail;
  const isInside = at > 0 && commentOfLine[at - 1] === commentOfLine[at];
  const fresh = added > 0 && !isInside ? lines.splice(at, added) : [];
  const freshIndex = at > 0 ? commentOfLine[at - 1].index + 1 : commentOfLine[0].index;
  if (added < 0) commentOfLine.splice(at, -added);
  else if (isInside) commentOfLine.splice(at, 0, ...Array<TextComment>(added).fill(commentOfLine[at]));
  const rewrite = (each: TextComment, shift: number): void => {
    const body = reworded(
      each.body,
      lines.filter((_, i) => commentOfLine[i] === each),
      lineBreak,
    );
    if (body !== each.body) rewriteComment(node, each.index + shift, body, side);
  };
  comments.splice(freshIndex, 0, ...fresh);
  for (const each of worded.toReversed()) rewrite(each, each.index >= freshIndex ? fresh.length : 0);
}
