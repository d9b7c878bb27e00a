// `[%verdict …]` follows a review's words on a move. It finds them again in any language, however they are wrapped.
import type { Span } from '../../text/edits';
import { withoutCommands } from '../pgn/comments';
import { shortHash } from './reviewRecord';

export const VERDICT_COMMAND = 'verdict';

/** Some words in a row. */
export interface MarkedWords {
  readonly wordCount: number;
  readonly checksum: string;
}

export interface VerdictMark {
  /** The sign that the review added, or 0. */
  readonly nag: number;
  /** The judgement and the reason, so that the author may change one or write between them. */
  readonly parts: readonly MarkedWords[];
}

export function writeVerdictMark(parts: readonly string[], nag: number): string {
  const marks = parts
    .map((part) => part.split(/\s+/))
    .map((words) => `${words.length}:${shortHash(words.join(' '))}`);
  return `[%${VERDICT_COMMAND} ${[nag, ...marks].join()}]`;
}

export function readVerdictMark(value: string): VerdictMark | undefined {
  const bare = value.replace(/\s/g, '');
  if (!/^\d(,[1-9]\d{0,2}:\w+){1,9}$/.test(bare)) return undefined;
  const [nag, ...marks] = bare.split(',');
  const parts = marks
    .map((mark) => mark.split(':'))
    .map(([count, checksum]) => ({ wordCount: Number(count), checksum }));
  return { nag: Number(nag), parts };
}

/** Nothing if the author has changed them. */
export function findWords(body: string, { wordCount, checksum }: MarkedWords): Span | undefined {
  const found = [...withoutCommands(body).matchAll(/\S+/g)];
  const words = found.map(([word]) => word);
  for (let first = 0, end = wordCount; end <= words.length; first++, end++) {
    if (shortHash(words.slice(first, end).join(' ')) !== checksum) continue;
    const span = { start: found[first].index, end: found[end - 1].index + words[end - 1].length };
    // A command among the words is the author's.
    return body.slice(span.start, span.end).includes('[%') ? undefined : span;
  }
  return undefined;
}
