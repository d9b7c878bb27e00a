// Scans standard moves and move numbers, which are most of any file, without regular expressions.
import { CAPITAL_O, CLOSE_PAREN, CR, DASH, DIGIT_0, DOT, PLUS, SMALL_X, SPACE } from '../../../text/codes';
import { tableOf } from '../../../text/codesOf';
import { isLineBreak } from '../../../text/lines';

const MOST_DIGITS = 4;

export const IS_SPACE = tableOf(/[ \r\n]/);
export const IS_DIGIT = tableOf(/\d/);
const IS_PIECE = tableOf(/[KQRBN]/);
const IS_FILE = tableOf(/[a-h]/);
const IS_RANK = tableOf(/[1-8]/);
/** After anything else, such as a dash, a dot or an `x`, the token may go on beyond a space. */
const OPENS_NEXT_TOKEN = tableOf(/[\dA-Za-wyz{()$]/);

function endsHere(codes: Uint8Array, end: number): boolean {
  if (codes[end] === CLOSE_PAREN) return true;
  const next = codes[end] === CR ? end + 2 : end + 1;
  return (
    IS_SPACE[codes[end]] === 1 &&
    (OPENS_NEXT_TOKEN[codes[next]] === 1 || IS_SPACE[codes[next]] + IS_SPACE[codes[end + 1]] === 2)
  );
}

function endOfPlainCastling(codes: Uint8Array, start: number): number {
  if (codes[start + 1] !== DASH || codes[start + 2] !== CAPITAL_O) return start;
  const end = start + (codes[start + 3] === DASH && codes[start + 4] === CAPITAL_O ? 'O-O-O' : 'O-O').length;
  return endsHere(codes, end) ? end : start;
}

/** The end of `Nbxd7+` and its kind, or `start`. */
export function endOfPlainMove(codes: Uint8Array, start: number): number {
  if (codes[start] === CAPITAL_O) return endOfPlainCastling(codes, start);
  let at = start + IS_PIECE[codes[start]];
  if (IS_FILE[codes[at]] && !IS_RANK[codes[at + 1]]) at++;
  if (codes[at] === SMALL_X) at++;
  if (!IS_FILE[codes[at]] || !IS_RANK[codes[at + 1]]) return start;
  at += codes[at + 2] === PLUS ? 3 : 2;
  return endsHere(codes, at) ? at : start;
}

/** The end of `12.` or `12...`, or `start`. */
export function endOfPlainNumber(codes: Uint8Array, start: number): number {
  let at = start;
  while (IS_DIGIT[codes[at]] && at < start + MOST_DIGITS) at++;
  if (at === start || codes[start] === DIGIT_0 || codes[at] !== DOT) return start;
  at += codes[at + 1] === DOT && codes[at + 2] === DOT ? 3 : 1;
  const next = codes[at] === SPACE ? codes[at + 1] : codes[at];
  return IS_PIECE[next] || IS_FILE[next] || next === CAPITAL_O || isLineBreak(next) ? at : start;
}
