// The strict grammar of one line. Its two error lines are a fixed interface, so they are never translated.
import type { Span } from '../../text/edits';
import { quoted } from '../../text/printable';

export interface SyntaxFault extends Span {
  readonly kind: 'scan' | 'parse';
  /** The line that the `chess` command prints. */
  readonly headline: string;
  /** The token met: END, COMMENT, EOF or a quoted character. */
  readonly found: string;
  /** How many of a move's five tokens came before it. */
  readonly tokensRead: number;
}

type Kind = 'file' | 'rank' | 'dash' | 'promotion' | 'COMMENT' | 'END' | 'EOF';

const MOVE: readonly Kind[] = ['file', 'rank', 'dash', 'file', 'rank'];

function scan(text: string, at: number, lineEnd: number, promotions: boolean): [Kind, number] | undefined {
  if (at === lineEnd) return [at === text.length ? 'EOF' : 'END', at];
  const character = text[at];
  if (character >= 'a' && character <= 'h') return ['file', at + 1];
  if (character >= '1' && character <= '8') return ['rank', at + 1];
  if (character === '-') return ['dash', at + 1];
  if (text.startsWith('//', at)) return ['COMMENT', lineEnd];
  return promotions && /^=[QRBN]$/.test(text.slice(at, at + 2)) ? ['promotion', at + 2] : undefined;
}

export function firstFault(text: string, line: Span, promotions: boolean): SyntaxFault | undefined {
  for (let start = line.start, tokensRead = 0; ; tokensRead++) {
    const token = scan(text, start, line.end, promotions);
    if (!token) {
      const character = String.fromCodePoint(text.codePointAt(start) ?? 0);
      const found = quoted(character);
      const headline = `scan error unexpected character : ${found}`;
      return { kind: 'scan', headline, found, tokensRead, start, end: start + character.length };
    }
    const [kind, end] = token;
    const isMoveRead = tokensRead >= MOVE.length;
    if (isMoveRead ? kind === 'END' : kind === 'COMMENT' && tokensRead === 0) return undefined;
    if (kind !== MOVE[tokensRead] && !(kind === 'promotion' && tokensRead === MOVE.length)) {
      const found = kind === kind.toUpperCase() ? kind : quoted(text.slice(start, end));
      const expecting = isMoveRead ? ' expecting END' : MOVE[tokensRead] === 'dash' ? " expecting '-'" : '';
      const headline = `parse error unexpected TOKEN ${found}${expecting}`;
      return { kind: 'parse', headline, found, tokensRead, start, end };
    }
    start = end;
  }
}
