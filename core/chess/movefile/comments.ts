// The comments that follow a move of a move file: what they say, and the edit that makes them say something else.
import type { Refusal } from '../../language/contract';
import { readDirective } from '../../text/directive';
import { insertion, replacement, textOf, type Edit, type Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { lineBreakOf, linesOf, nextLineStart } from '../../text/lines';
import { firstLineStart, lateDirective } from './header';
import type { MoveFile } from './reader';

interface CommentLine {
  readonly line: Span;
  /** From its `//` to the end of the line. */
  readonly span: Span;
  readonly words: string;
}

function isDirective({ text, header }: MoveFile, line: Span): boolean {
  const name = line.start < header.end ? readDirective(text, line)?.name : undefined;
  return (
    (name === 'rules' || name === 'fen') &&
    !header.problems.some(({ end }) => end >= line.start && end <= line.end)
  );
}

/** Nothing for a line with no comment, an empty one or a directive. */
export function commentOn(file: MoveFile, line: Span): CommentLine | undefined {
  const found = /\/\/(.*)/s.exec(textOf(file.text, line));
  const words = found?.[1].trim();
  if (!found || !words || isDirective(file, line)) return undefined;
  return { line, span: { start: line.start + found.index, end: line.end }, words };
}

/** `index` is the step's. Its comments end where the next move starts, or the line that stopped the replay. */
export function commentsAt(file: MoveFile, index: number): CommentLine[] {
  const { text, game, stoppedAt = text.length } = file;
  const end = index < game.length ? game.lineStarts[index] : stoppedAt;
  const comments: CommentLine[] = [];
  for (const line of linesOf(text, index === 0 ? 0 : game.lineStarts[index - 1])) {
    if (line.start >= end) break;
    const comment = commentOn(file, line);
    if (comment) comments.push(comment);
  }
  return comments;
}

function removal(text: string, { line, span }: CommentLine): Edit {
  const before = text.slice(line.start, span.start).replace(/^\ufeff/, '');
  if (before.trim() === '')
    return { start: span.start - before.length, end: nextLineStart(text, line.end), text: '' };
  return { start: span.start - (before.length - before.trimEnd().length), end: span.end, text: '' };
}

/** Each line of `words` is one comment line. `move` is the step's line. */
export function setComments(file: MoveFile, index: number, move: Span, words: string): Edit[] | Refusal {
  const { text } = file;
  const old = commentsAt(file, index);
  const wanted = words.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  const wouldBeDirective = (line: string): boolean =>
    !old.some((each) => each.words === line) &&
    !!lateDirective(`// ${line}`, { start: 0, end: line.length + 3 });
  if (wanted.some(wouldBeDirective)) return { refusal: t('That comment would be read as a directive') };
  const edits = old.flatMap((comment, at) => {
    if (at >= wanted.length) return removal(text, comment);
    return comment.words === wanted[at] ? [] : replacement(comment.span, `// ${wanted[at]}`);
  });
  const lineBreak = lineBreakOf(text);
  const added = wanted.slice(old.length).map((line) => `// ${line}`);
  const { end } = old.at(-1)?.line ?? move;
  const isAtTop = text.slice(0, end).trim() === '';
  const isAtLineStart = isAtTop || /[\r\n]/.test(text[end - 1]);
  const lines = added.map((line) => (isAtLineStart ? line + lineBreak : lineBreak + line)).join('');
  return lines ? [...edits, insertion(isAtTop ? firstLineStart(text) : end, lines)] : edits;
}
