// Finds "cuts": lines that start a new game whatever came before, even an unclosed comment. A file can be split at
// them.
import { SPACE, TAB } from '../../../text/codes';
import { isLineBreak, lineStart } from '../../../text/lines';
import { ENDS_IN_RESULT, LONGEST_RESULT } from './results';
import { matchAt } from './token';

/** How far white space is searched for an empty line. */
const LONGEST_GAP = 200;
const LONGEST_INDENT = 40;
const TAG_AFTER_BREAK = new RegExp(`[\\r\\n][ \\t\\ufeff]{0,${LONGEST_INDENT}}\\[`, 'g');
/** A game's further tags are no cuts, and are passed over in one step. */
const RUN_OF_TAGS = /(?:\[[^\r\n]{0,200}"\]\r?\n(?=\[)){0,64}/y;
const WHOLE_TAG_LINE = /[ \t\ufeff]*\[[ \t]*[A-Za-z0-9][\w+#=:-]*[ \t]*"[^\r\n]*"[ \t]*\][ \t]*(?![^\r\n])/y;
const OPENS_A_TAG = /[ \t\ufeff]*\[[ \t]*\w/y;

function isBlank(code: number): boolean {
  return code === SPACE || code === TAB || isLineBreak(code);
}

/** The end of the last text above a line, or 0. */
function endOfTextAbove(text: string, line: number): number {
  let end = line;
  while (end > 0 && isBlank(text.charCodeAt(end - 1))) end--;
  return end;
}

/** A whole tag-pair line that follows an empty line or a result. */
function endsOpenText(text: string, line: number): boolean {
  const above = endOfTextAbove(text, line);
  const followsGap = /(?:\r\n|\r(?!\n)|\n)[^]*[\r\n]/.test(
    text.slice(above, Math.min(line, above + LONGEST_GAP)),
  );
  if (!followsGap && !ENDS_IN_RESULT.test(text.slice(Math.max(0, above - LONGEST_RESULT), above)))
    return false;
  return matchAt(WHOLE_TAG_LINE, text, line) !== '';
}

/** Empty lines may also stand between the tags of one game, so a cut needs something other than a tag above it. */
function isCut(text: string, line: number): boolean {
  let above = endOfTextAbove(text, line);
  if (above === 0 || text.startsWith('"]', above - 2) || !endsOpenText(text, line)) return false;
  let start = lineStart(text, above);
  while (text[start] === '%' || text[start] === ';') {
    above = endOfTextAbove(text, start);
    if (above === 0) return false;
    start = lineStart(text, above);
  }
  if (ENDS_IN_RESULT.test(text.slice(Math.max(start, above - LONGEST_RESULT), above))) return true;
  return !text.startsWith('"]', above - 2) && !matchAt(OPENS_A_TAG, text, start);
}

function firstTagLine(text: string, from: number, passes: (text: string, line: number) => boolean): number {
  for (let at = from; ;) {
    // A native search passes over the moves much faster than the pattern.
    const bracket = text.indexOf('[', at + 1);
    if (bracket < 0) return text.length;
    TAG_AFTER_BREAK.lastIndex = Math.max(at, bracket - LONGEST_INDENT - 1);
    const found = TAG_AFTER_BREAK.exec(text);
    if (!found) return text.length;
    at = found.index + 1;
    if (passes(text, at)) return at;
    at += matchAt(RUN_OF_TAGS, text, at).length;
  }
}

/** The first cut after an offset, or the text's length. */
export function nextCut(text: string, from: number): number {
  return firstTagLine(text, from, isCut);
}

export function cuts(text: string): number[] {
  const found: number[] = [];
  for (let cut = nextCut(text, 0); cut < text.length; cut = nextCut(text, cut)) found.push(cut);
  return found;
}

/** The length of a comment, cut short if a new game starts inside it. */
export function lengthOfComment(comment: string): number {
  const length = firstTagLine(comment, 0, endsOpenText);
  return length < comment.length ? endOfTextAbove(comment, length) : length;
}
