// Every spelling of a result.
import { DASHES, plainly } from '../../../text/characters';

const HALF = '(?:1[/⁄]2|½|0?[.,]5)';
const LINK = `[^\\S\\r\\n]?[${DASHES}:][^\\S\\r\\n]?`;
/** An arbiter may give half a point to one side and none to the other. */
const SCORES = `1${LINK}[0O]|[0O]${LINK}1|${HALF}${LINK}(?:${HALF}|0)|0${LINK}${HALF}|1/2|½`;

/** The source of a pattern for every spelling of a result. */
export const RESULT = `(?:\\*|(?:${SCORES})(?![\\w/${DASHES}]))`;

/** To be tried on a text's last LONGEST_RESULT characters, since a game can be long. */
export const ENDS_IN_RESULT = new RegExp(`${RESULT}$`);
export const LONGEST_RESULT = 12;

const WHOLE_RESULT = new RegExp(`^${RESULT}$`);
/** These have no standard spelling, and among the moves they mean other things. */
const FORFEIT = /^(?:0-0|[-+][:/][-+])$/;

export function isForfeit(written: string): boolean {
  return FORFEIT.test(written);
}

/** The usual spelling of a result; nothing for other text. */
export function standardResult(written: string): string | undefined {
  const plain = plainly(written);
  if (plain === '*' || isForfeit(plain)) return plain;
  if (!WHOLE_RESULT.test(plain)) return undefined;
  const [white, black = white] = plain.split(/[-:]/);
  return [white, black]
    .map((score) => (/[25½]/.test(score) ? '1/2' : score.includes('1') ? '1' : '0'))
    .join('-');
}
