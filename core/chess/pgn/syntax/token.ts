import type { Span } from '../../../text/edits';

export type TokenKind =
  | 'tag'
  /** Digits, dots or both. */
  | 'number'
  /** Anything that stands where a move could: whether it is one depends on the position and the alphabet. */
  | 'word'
  /** A check sign or `e.p.` that stands apart from its move. */
  | 'suffix'
  | 'sign'
  /** A symbol that no NAG stands for. It counts as a comment. */
  | 'remark'
  | 'comment'
  | 'lineComment'
  /** A `%` line, or what is passed over of a merge conflict. */
  | 'escape'
  | 'open'
  | 'close'
  | 'result'
  | 'comma'
  /** What a forum or a Markdown file puts around a game. */
  | 'wrapper'
  /** Bytes that are no text. */
  | 'noise'
  | 'unclosedComment'
  | 'brokenTag'
  | 'strayBrace'
  /** The rest of a variation that an abridged reading passes over. */
  | 'unread';

export interface Token extends Span {
  readonly kind: TokenKind;
}

export interface Tag extends Token {
  readonly kind: 'tag';
  readonly name: string;
  /** Without its escapes. */
  readonly value: string;
  readonly isStandard: boolean;
}

export function isTag(token: Token): token is Tag {
  return token.kind === 'tag';
}

export function isComment({ kind }: Token): boolean {
  return kind === 'comment' || kind === 'lineComment' || kind === 'remark';
}

/** Whatever follows it must start a new line. */
export function endsItsLine({ kind }: Token): boolean {
  return kind === 'lineComment' || kind === 'escape';
}

/** What a sticky pattern matches at an offset; empty if nothing. */
export function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}
