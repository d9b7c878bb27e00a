// A player's name as a few numbers, by which `Carlsen, Magnus`, `Carlsen,M` and `Magnus Carlsen` are one.
import { isNobody } from '../../chess/pgn/tags/unknown';
import { folded } from '../names';
import { hashOfText, mixed } from '../../text/hashes';

/** A name with no comma may have its surname first or last, so it has two readings. */
export interface PlayerCode {
  /** A hash, as the first reading has it. 0 for nobody. */
  readonly surname: number;
  readonly otherSurname: number;
  /** The first letters of the given name in the first reading, and above them those in the other. */
  readonly givenNames: number;
  /** A hash of the initials, which is the same whether the surname comes first or last. */
  readonly initials: number;
}

const NOBODY: PlayerCode = { surname: 0, otherSurname: 0, givenNames: 0, initials: 0 };
const LETTER_BITS = 5;
const LETTER_MASK = 2 ** LETTER_BITS - 1;
const LETTERS_KEPT = 3;
const OTHER_SHIFT = LETTERS_KEPT * LETTER_BITS;
const LOWER_CASE = 32;
const LAST_ASCII = 127;
const [A, E, O, U, Z, APOSTROPHE] = [..."aeouz'"].map((letter) => letter.charCodeAt(0));
const IS_UNUSUAL = /[^ -/:-^`-~]/;
const LAST_WORD = /[^\s.]+[\s.]*$/;

function letterAt(name: string, at: number): number {
  const code = name.charCodeAt(at);
  const small = code | LOWER_CASE;
  return code > LAST_ASCII ? code : small >= A && small <= Z ? small : 0;
}

/** The `e` of `Mueller`, and the second `a` of `Aagaard`. */
function spellsOutAccent(last: number, letter: number): boolean {
  return (letter === E && (last === A || last === O || last === U)) || (letter === A && last === A);
}

function wordStart(name: string, from: number): number {
  let at = from;
  while (at < name.length && letterAt(name, at) === 0) at++;
  return at;
}

function surnameAt(name: string, start: number): number {
  let hash = 1;
  for (let at = start, last = 0; at < name.length; at++) {
    const letter = letterAt(name, at);
    if (letter === 0 && name.charCodeAt(at) !== APOSTROPHE) break;
    if (letter !== 0 && !spellsOutAccent(last, letter)) hash = mixed(hash, letter);
    last = letter;
  }
  return hash || 1;
}

/** A second capital ends it, as in `Nielsen,PH`. */
function givenNameAt(name: string, start: number): number {
  let letters = 0;
  for (let at = start, count = 0, last = 0; count < LETTERS_KEPT; at++) {
    const letter = letterAt(name, at);
    if (letter === 0 || (at > start && letter !== name.charCodeAt(at))) break;
    if (!spellsOutAccent(last, letter)) letters |= (1 + (letter % LETTER_MASK)) << (LETTER_BITS * count++);
    last = letter;
  }
  return letters;
}

/** For a name that is compared whole: a username, or a program and its version. */
function codeOfWhole(name: string): PlayerCode {
  const hash = hashOfText(name.toLowerCase().replace(/[\s.,]/g, '')) || 1;
  return { surname: hash, otherSurname: hash, givenNames: 0, initials: hash };
}

/** Works on character codes for speed, since it is called for every game of a collection. */
export function playerCodeOf(written: string): PlayerCode {
  const comma = written.indexOf(',');
  if (comma <= 1 && isNobody(written)) return NOBODY;
  const isUnusual = IS_UNUSUAL.test(written);
  const name = isUnusual ? folded(written) : written;
  if (isUnusual && /[\d_]/.test(name)) return codeOfWhole(name);
  const first = wordStart(name, 0);
  const second = wordStart(name, comma < 0 ? Math.max(0, name.search(LAST_WORD)) : name.indexOf(','));
  const surname = surnameAt(name, first);
  if (second === first || second === name.length)
    return { surname, otherSurname: surname, givenNames: 0, initials: surname };
  const given = givenNameAt(name, second);
  return {
    surname,
    otherSurname: comma < 0 ? surnameAt(name, second) : surname,
    givenNames: given | ((comma < 0 ? givenNameAt(name, first) : given) << OTHER_SHIFT),
    initials: mixed(0, letterAt(name, first)) + mixed(0, letterAt(name, second)),
  };
}

function lettersAgree(one: number, other: number, count: number): boolean {
  for (let at = 0; at < count; at++) {
    const ours = (one >>> (LETTER_BITS * at)) & LETTER_MASK;
    const theirs = (other >>> (LETTER_BITS * at)) & LETTER_MASK;
    if (ours !== theirs && ours !== 0 && theirs !== 0) return false;
  }
  return true;
}

/**
 * `one` and `other` are where two players' first three numbers stand in `rows`. Sources spell given names in their own
 * ways, so where the moves prove enough, only the initial is compared.
 */
export function isSamePlayer(rows: Int32Array, one: number, other: number, byInitial: boolean): boolean {
  const count = byInitial ? 1 : LETTERS_KEPT;
  const ours = rows[one + 2];
  const theirs = rows[other + 2];
  return (
    (rows[one] === rows[other] && lettersAgree(ours, theirs, count)) ||
    (rows[one] === rows[other + 1] && lettersAgree(ours, theirs >>> OTHER_SHIFT, count)) ||
    (rows[one + 1] === rows[other] && lettersAgree(ours >>> OTHER_SHIFT, theirs, count))
  );
}
