// Finds the chess fences of a Markdown text, with the parser that VS Code's preview uses.
import markdownIt, { type Token } from 'markdown-it';
import type { Span } from '../../text/edits';
import { lineEnd, lineStarts } from '../../text/lines';
import { countLeading } from '../../text/search';
import type { FenceKind, FenceText } from './fence';

const LANGUAGE = /^\s*(chess|pgn|fen)(?!\S)/i;

export interface Fence extends FenceText {
  /** The word that names its kind. The options follow at once. */
  readonly language: Span;
  /** From an offset in the fence's text to one in the Markdown, which also has indents and quote marks. */
  offsetOf(offset: number): number;
}

/** HTML is enabled so that a fence inside an HTML comment is ignored. */
const parser = markdownIt({ html: true });
parser.core.ruler.enableOnly(['normalize', 'block']);

function fenceOf({ info, content, map }: Token, markdown: string, starts: readonly number[]): Fence[] {
  const match = LANGUAGE.exec(info);
  if (!match || !map) return [];
  const [opening] = map;
  const options = info.slice(match[0].length);
  const end = lineEnd(markdown, starts[opening]) - options.length;
  const lines = content.replace(/\n$/, '');
  const ownStarts = lineStarts(lines);
  // The parser strips text only from the start of a line, so lines are aligned by their ends.
  const shifts = ownStarts.map((own, line) => {
    const start = starts.at(opening + 1 + line) ?? markdown.length;
    return lineEnd(markdown, start) - lineEnd(lines, own);
  });
  const offsetOf = (offset: number): number => {
    const line = countLeading(ownStarts.length, (each) => ownStarts[each] <= offset) - 1;
    // Part of a tab may have become several spaces.
    const lineStart = starts.at(opening + 1 + line) ?? markdown.length;
    return Math.max(lineStart, Math.min(offset, lines.length) + shifts[line]);
  };
  const kind = match[1].toLowerCase() as FenceKind;
  return [{ kind, options, text: content, language: { start: end - kind.length, end }, offsetOf }];
}

export function fencesIn(markdown: string): Fence[] {
  const starts = lineStarts(markdown);
  return parser
    .parse(markdown.replace(/^\ufeff/, ''), {})
    .flatMap((token) => (token.type === 'fence' ? fenceOf(token, markdown, starts) : []));
}
