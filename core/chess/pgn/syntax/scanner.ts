// PGN text to tokens. It takes any text, and leaves out nothing but white space.
import { INVISIBLES } from '../../../text/characters';
import { CLOSE_BRACE, SPACE } from '../../../text/codes';
import { codesOf } from '../../../text/codesOf';
import { isLineBreak, lineEnd } from '../../../text/lines';
import { BraceMatcher } from './braces';
import { ConflictFinder } from './conflicts';
import { lengthOfComment, nextCut } from './cuts';
import { isWrapperAt, looseTokenAt } from './looseTokens';
import { IS_DIGIT, IS_SPACE, endOfPlainMove, endOfPlainNumber } from './plainTokens';
import { readTag } from './tags';
import { matchAt, type Token } from './token';

const WHITE_SPACE = new RegExp(`[\\s${INVISIBLES}]+`, 'y');

export class Scanner {
  offset: number = 0;
  /** The next cut: no token runs past it. */
  private limit = -1;
  private readonly braces: BraceMatcher;
  private conflicts?: ConflictFinder;
  private readonly codes: Uint8Array;

  constructor(private readonly text: string) {
    this.braces = new BraceMatcher(text);
    this.codes = codesOf(text);
  }

  /** Skips white space, and says whether a token follows before the next cut. */
  hasMore(): boolean {
    if (this.offset > this.limit) this.limit = nextCut(this.text, this.offset);
    const { codes } = this;
    let at = this.offset;
    while (IS_SPACE[codes[at]]) at++;
    if (codes[at] <= SPACE || codes[at] > CLOSE_BRACE) at += matchAt(WHITE_SPACE, this.text, at).length;
    this.offset = Math.min(this.limit, at);
    return this.offset < this.limit;
  }

  /** Call after `hasMore` returned false. Moves past the cut, and returns false at the end of the text. */
  passCut(): boolean {
    this.limit = nextCut(this.text, this.offset);
    return this.offset < this.text.length;
  }

  skipToCut(): void {
    this.offset = this.limit;
  }

  /** Call only after `hasMore` returned true. */
  next(): Token {
    const token = this.tokenAt(this.offset);
    this.offset = token.end;
    return token;
  }

  /** Takes the place of `next`, if that token starts here and no cut lies in it. */
  passOver(token: Token): Token | undefined {
    if (token.start !== this.offset || token.end >= this.limit) return undefined;
    this.offset = token.end;
    return token;
  }

  private tokenAt(start: number): Token {
    const { text, codes } = this;
    const isNumber = IS_DIGIT[codes[start]] === 1;
    const end = isNumber ? endOfPlainNumber(codes, start) : endOfPlainMove(codes, start);
    if (end > start) return { kind: isNumber ? 'number' : 'word', start, end };
    const first = text[start];
    if (first === '{') return this.commentAt(start);
    if (first === ')') return { kind: 'close', start, end: start + 1 };
    if (first === '(' && !'=+e'.includes(text[start + 1])) return { kind: 'open', start, end: start + 1 };
    if (first === ';') return { kind: 'lineComment', start, end: lineEnd(text, start) };
    if (
      first === '%' &&
      (start === 0 || isLineBreak(text.charCodeAt(start - 1)) || text[start - 1] === '\ufeff')
    ) {
      return { kind: 'escape', start, end: lineEnd(text, start) };
    }
    if ('<=>|'.includes(first) && (start === 0 || isLineBreak(text.charCodeAt(start - 1)))) {
      const markerEnd = (this.conflicts ??= new ConflictFinder(text)).endAt(start, this.limit);
      if (markerEnd) return { kind: 'escape', start, end: markerEnd };
    }
    const tag = first === '[' && !isWrapperAt(text, start) ? readTag(text, start) : undefined;
    return tag && tag.end <= this.limit ? tag : looseTokenAt(text, start);
  }

  private commentAt(start: number): Token {
    const { text, limit } = this;
    const closing = this.braces.closingOf(start, limit);
    const end = start + lengthOfComment(text.slice(start, Math.min(closing + 1, limit)).trimEnd());
    return { kind: end > closing ? 'comment' : 'unclosedComment', start, end };
  }
}
