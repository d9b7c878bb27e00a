import type { Span } from '../../text/edits';
import type { RecordLine, RecordReader } from './record';

export interface RecordToken extends Span {
  /** In capitals. */
  readonly text: string;
}

/** At most `most` of the matches of a global pattern. */
export function tokensOf(line: RecordLine, pattern: RegExp, most: number): RecordToken[] {
  const tokens: RecordToken[] = [];
  for (const { 0: text, index } of line.code.matchAll(pattern)) {
    const start = line.start + index;
    if (tokens.push({ text: text.toUpperCase(), start, end: start + text.length }) === most) break;
  }
  return tokens;
}

/** Says whether there is exactly one token for each pattern, and reports the first that is out of place. */
export function fits(
  reader: RecordReader,
  tokens: readonly RecordToken[],
  patterns: readonly RegExp[],
  advice: string,
): boolean {
  const misfit = tokens.find((token, i) => !patterns.at(i)?.test(token.text));
  if (!misfit && tokens.length === patterns.length) return true;
  const { end } = tokens[tokens.length - 1];
  reader.parseError(misfit ?? { start: end, end }, advice);
  return false;
}
