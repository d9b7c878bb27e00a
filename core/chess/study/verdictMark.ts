// `[%verdict …]` follows a review's words on a move. It finds them again in any language, however they are wrapped.
import type { Span } from '../../text/edits';
import { withoutCommands } from '../pgn/comments';
import { shortHash } from './reviewRecord';

export const VERDICT_COMMAND = 'verdict';

export interface VerdictMark {
  /** The sign that the review added, or 0. */
  readonly nag: number;
  readonly wordCount: number;
  readonly checksum: string;
}

export function writeVerdictMark(verdict: string, nag: number): string {
  const words = verdict.split(/\s+/);
  return `[%${VERDICT_COMMAND} ${nag},${words.length},${shortHash(words.join(' '))}]`;
}

export function readVerdictMark(value: string): VerdictMark | undefined {
  const [, nag, wordCount, checksum] = /^(\d),\s*([1-9]\d{0,2}),\s*(\w+)$/.exec(value) ?? [];
  return checksum ? { nag: Number(nag), wordCount: Number(wordCount), checksum } : undefined;
}

/** Nothing if the author has changed the words. */
export function findVerdict(body: string, { wordCount, checksum }: VerdictMark): Span | undefined {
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
