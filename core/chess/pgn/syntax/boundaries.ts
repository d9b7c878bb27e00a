// Heuristics for where a game starts and ends, where no single token decides it.
import { textOf } from '../../../text/edits';
import { ALPHABET_NAMES } from '../../rules/alphabets';
import { readSpellings } from '../../rules/spelling';
import { readTag } from './tags';
import { matchAt, type Tag, type Token } from './token';

const NUMBER_THEN_WORD =
  /(?:(\d{1,9})[^\S\r\n]*(?:[):-]|[.…]*)(?:[^\S\r\n]*[.…]){0,9}\s{0,9}|[.…]+\s?)?([^\s{}()!?$,;.]{0,20})/y;
const BEFORE_COMMENT_OR_RESULT = /(?:(?!1-0|0-1|1\/2)[^\r\n{;*(]){0,200}/y;
const EMPTY_LINE = /(?:\r\n|\r(?!\n)|\n)\s*[\r\n]/;
/** How far white space is searched for an empty line, or for what follows it. */
const LONGEST_GAP = 200;

function isMoveShaped(word: string): boolean {
  const bare = word.replace(/[-+=/±∓!?]*$/, '') || word;
  return /\d|-/.test(word) && ALPHABET_NAMES.some((alphabet) => readSpellings(bare, alphabet).length > 0);
}

/** `1. Openings` and `1.e4 for White`, but not `1. e4 good e5`, which is a game with a mistake. */
function isHeading(text: string, start: number): boolean {
  const words = matchAt(BEFORE_COMMENT_OR_RESULT, text, start).split(/[\s.]+/);
  return words.some((word) => /^(?!null|pass)\p{L}{4}/u.test(word)) && words.filter(isMoveShaped).length < 2;
}

/** Whether a token outside any game opens one that has no tags. */
export function startsMoves(text: string, { kind, start, end }: Token, isFirstGame: boolean): boolean {
  if (kind === 'result') return isFirstGame && !matchAt(/\S|[^\S\r\n]+[^\s{;]/y, text, end);
  if ((kind !== 'number' && kind !== 'word') || isHeading(text, start)) return false;
  NUMBER_THEN_WORD.lastIndex = start;
  const [whole = '', number, word = ''] = NUMBER_THEN_WORD.exec(text) ?? [];
  const isDate = /^\d+\.\d+$/.test(whole);
  const isFirstMove = number === '1' && whole.includes('.') && !isDate && !/^\p{L}{3}/u.test(word);
  return isFirstMove || (isMoveShaped(word) && (kind === 'number' || /\d|O/.test(word)));
}

function followsEmptyLine(text: string, token: Token, lastEnd: number): boolean {
  return EMPTY_LINE.test(text.slice(lastEnd, Math.min(token.start, lastEnd + LONGEST_GAP)));
}

/** A `1.` after an empty line starts the next game, even if the last one has no result. */
export function restartsNumbering(text: string, token: Token, lastEnd: number): boolean {
  const isOne =
    token.kind === 'number' && token.end - token.start === 2 && text.startsWith('1.', token.start);
  return isOne && followsEmptyLine(text, token, lastEnd);
}

/** For a repeated tag in a game with no moves: whether it starts the next game, or is just a duplicate. */
export function restartsTags(
  text: string,
  tag: Tag,
  tags: readonly Tag[],
  names: ReadonlySet<string>,
  lastEnd: number,
): boolean {
  if (lastEnd > tags[tags.length - 1].end) return true;
  const next = readTag(text, tag.end + matchAt(/\s*/y, text, tag.end).length);
  const signs = [
    tag.name === tags[0].name,
    followsEmptyLine(text, tag, lastEnd),
    next !== undefined && next.name !== tag.name && names.has(next.name),
    tags.length === 1 && tag.name === 'Event' && tag.value !== tags[0].value,
  ];
  return signs.filter(Boolean).length >= 2;
}

/**
 * Reclassifies a token by its context. Among the moves, `[Diagram]` is not a tag. At their end, `0-0` is a result if
 * the Result tag gives it as the `forfeit`. Before them, `+/-` is a forfeit and not an evaluation.
 */
export function inContext(text: string, token: Token, forfeit: string | undefined, hasMoves: boolean): Token {
  const { kind, start, end } = token;
  if (kind === 'tag') {
    return hasMoves && !/["“”„«'‘]/.test(textOf(text, token)) ? { kind: 'brokenTag', start, end } : token;
  }
  if (forfeit !== undefined && text.startsWith(forfeit, start)) {
    const isLast = /^\s*(?:\[|$)/.test(text.slice(start + forfeit.length, start + LONGEST_GAP));
    if (isLast) return { kind: 'result', start, end: start + forfeit.length };
  }
  return kind === 'sign' && !hasMoves && !/[$A-Z]/.test(text[start]) ? { kind: 'remark', start, end } : token;
}
