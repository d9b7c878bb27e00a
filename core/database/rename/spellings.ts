// Whether two tag values may be spellings of one name. The user confirms each match, so a few false ones are
// acceptable.
import { editDistance, wordsOf } from '../names';

/** In a shorter word, another letter makes another name: Wang and Yang. */
const SHORTEST_MISSPELT = 5;

function isMisspelling(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < SHORTEST_MISSPELT || Math.abs(a.length - b.length) > 1) return false;
  return !/\d/.test(a + b) && editDistance(a, b) === 1;
}

/** The Week in Chess cuts a first name to one letter, or to more where it has to. */
function isShortFor(a: string, b: string): boolean {
  return (a.startsWith(b) || b.startsWith(a)) && !/\d/.test(a + b);
}

/** Takes the words that pair off out of both lists, and gives those of the first. */
function pairOff(some: string[], others: string[], fits: (a: string, b: string) => boolean): string[] {
  return [...some].filter((word) => {
    const at = others.findIndex((other) => fits(word, other));
    if (at < 0) return false;
    others.splice(at, 1);
    some.splice(some.indexOf(word), 1);
    return true;
  });
}

/** Müller is also written Mueller. */
function wordsOfPlayer(player: string): string[] {
  return wordsOf(player).map((word) => word.replace(/(?<=[aou])e(?!$)/g, ''));
}

/** The words of the surname. Empty unless a comma shows where it ends. */
function surnameOf(player: string): string[] {
  return player.includes(',') ? wordsOfPlayer(player.slice(0, player.indexOf(','))) : [];
}

function hasSurnameOf(player: string, other: string): boolean {
  const words = other.includes(',') ? surnameOf(other) : wordsOfPlayer(other);
  const surname = surnameOf(player);
  return (
    surname.length === 0 ||
    surname.some((word) => words.some((each) => each === word || isMisspelling(each, word)))
  );
}

/** `Carlsen, Magnus`, `Magnus Carlsen`, `Carlsen,M`, `CARLSEN` and `Carlson, Magnus`. */
export function mayBeOnePlayer(a: string, b: string): boolean {
  const ours = wordsOfPlayer(a);
  const theirs = wordsOfPlayer(b);
  const same = pairOff(ours, theirs, (one, other) => one === other).filter(({ length }) => length > 1);
  const misspelt = pairOff(ours, theirs, isMisspelling);
  // A misspelt word is accepted only if all the other words match.
  if (misspelt.length > 0)
    return misspelt.length === 1 && same.length > 0 && ours.length + theirs.length === 0;
  pairOff(ours, theirs, isShortFor);
  const isCovered = ours.length === 0 || theirs.length === 0;
  return same.length > 0 && isCovered && hasSurnameOf(a, b) && hasSurnameOf(b, a);
}

/** A year, a number or a group's letter makes another event, so every word has to be there. */
export function mayBeOneTitle(a: string, b: string): boolean {
  const ours = wordsOf(a);
  const theirs = wordsOf(b);
  if (ours.length === 0 || ours.length !== theirs.length) return false;
  pairOff(ours, theirs, (one, other) => one === other);
  return ours.length === 0 || (ours.length === 1 && isMisspelling(ours[0], theirs[0]));
}
