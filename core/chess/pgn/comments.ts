// What a comment holds: words, and commands such as `[%clk 0:04:58]`.
import type { Span } from '../../text/edits';
import type { Token } from './syntax/token';

export interface CommentCommand extends Span {
  /** In small letters, however it is written. */
  readonly name: string;
  readonly value: string;
}

/** Fields in quotes, as in ChessBase's `[%tqu]`, may hold brackets. */
const QUOTED_VALUE = '(?:[^[\\]"]*(?<=[\\s,])"[^"]{0,4000}"(?=[\\s,\\]])){1,200}[^[\\]"]*';
const COMMAND = new RegExp(`\\[%(cal|csl|\\w{1,20}\\b)(${QUOTED_VALUE}|[^[\\]]*)\\]`, 'gi');

export function bodyOf(text: string, { kind, start, end }: Token): string {
  if (kind === 'remark') return text.slice(start, end);
  return text.slice(start + 1, kind === 'comment' ? end - 1 : end);
}

/** Their spans count from the start of the body. */
export function commandsIn(body: string): CommentCommand[] {
  return [...body.matchAll(COMMAND)].map(({ 0: whole, 1: name, 2: value, index }) => ({
    name: name.toLowerCase(),
    value: value.trim(),
    start: index,
    end: index + whole.length,
  }));
}

/** The body with spaces in place of its commands, so that its words keep their offsets. */
export function withoutCommands(body: string): string {
  return body.replace(COMMAND, (command) => ' '.repeat(command.length));
}

export function wordsIn(text: string, comment: Token): string {
  return wordsOf(bodyOf(text, comment));
}

/** Line breaks are only the file's wrapping, except for an empty line. */
export function wordsOf(body: string): string {
  return withoutCommands(body)
    .replace(/\s+/g, (gap) => (/\n[^]*\n/.test(gap) ? '\n' : ' '))
    .trim();
}
