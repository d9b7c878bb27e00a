// A name or a title as words, and whether all that were asked for are among those of a tag.
import { contracted, folded, speltOut } from './names';

export interface NameWord {
  /** `müller` as `muller`, and as `mueller`. */
  readonly plain: string;
  readonly speltOut: string;
  /** `muller`, for all three spellings. */
  readonly contracted: string;
  /** It was asked for with a `*`. */
  readonly isPrefix: boolean;
  /** `unknown` unless the name has a comma. */
  readonly part: 'surname' | 'given' | 'unknown';
  /** It may stand for a longer name: `W`, or `Hi` in `Nakamura,Hi`. */
  readonly isCut: boolean;
}

/** A sign between digits belongs to its word, as in `1-0`, `3+2` and `1.2`. */
const WORD = /[\p{L}\p{N}\p{M}\p{Cf}_]+(?:(?<=\d)[-–+./:](?=\d)[\p{L}\p{N}]+)*\*?|\*/gu;
/** The Week in Chess cuts a given name to so many letters, and puts no space after the comma. */
const LONGEST_CUT_NAME = 3;
/** As in `Nielsen,PH`. */
const JOINED_INITIALS = /(?<=\p{Ll}\s*,\s*)\p{Lu}{2,3}(?![\p{L}\p{N}])/u;
const SEASON = /^\d{4}[-/]\d{2,4}$/;

/** In a title, `_` separates words. In a player's name it is a letter of a username. */
export function wordsIn(text: string, kind: 'player' | 'title'): NameWord[] {
  const comma = text.indexOf(',');
  const parted = kind === 'player' ? text : text.replaceAll('_', ' ');
  return [...parted.matchAll(WORD)].flatMap(({ 0: written, index }): NameWord[] => {
    const letters = written.replace('*', '').replaceAll('–', '-');
    const plain = folded(letters);
    const isPrefix = written.endsWith('*');
    if (plain === '' && !isPrefix) return [];
    const part = comma < 0 ? 'unknown' : index < comma ? 'surname' : 'given';
    const longest = part === 'given' && index === comma + 1 ? LONGEST_CUT_NAME : 1;
    const mayBeCut = part === 'given' || (part === 'unknown' && kind === 'player');
    const isCut = mayBeCut && plain.length <= longest && /^\p{L}+$/u.test(plain);
    return [{ plain, speltOut: speltOut(letters), contracted: contracted(plain), isPrefix, part, isCut }];
  });
}

/** The words as they stand and, where capitals may be several initials, with those apart. */
export function readingsOf(text: string, kind: 'player' | 'title'): NameWord[][] {
  const apart = text.replace(JOINED_INITIALS, (initials) => [...initials].join(' '));
  return (apart === text ? [text] : [text, apart]).map((each) => wordsIn(each, kind));
}

function startsWith(word: NameWord, start: NameWord): boolean {
  return (
    word.plain.startsWith(start.plain) ||
    word.speltOut.startsWith(start.speltOut) ||
    word.contracted.startsWith(start.contracted)
  );
}

export function isSameWord(one: NameWord, other: NameWord): boolean {
  return one.contracted === other.contracted || one.speltOut === other.speltOut;
}

function fits(asked: NameWord, word: NameWord): boolean {
  if (asked.isPrefix) return startsWith(word, asked);
  return (
    isSameWord(asked, word) || (SEASON.test(word.plain) && word.plain.split(/[-/]/).includes(asked.plain))
  );
}

/** `Hikaru` and `Hi`, whichever of them was asked for. */
function fitsCutShort(asked: NameWord, word: NameWord): boolean {
  if (asked.part === 'surname' || word.part === 'surname') return false;
  return (word.isCut && startsWith(asked, word)) || (asked.isCut && startsWith(word, asked));
}

/**
 * Whether each requested word can be paired with a different word of the name: bipartite matching by augmenting paths.
 */
function canPair(
  asked: readonly NameWord[],
  words: readonly NameWord[],
  isPair: (asked: NameWord, word: NameWord) => boolean,
): boolean {
  const owners = new Map<NameWord, NameWord>();
  const place = (seeker: NameWord, tried: Set<NameWord>): boolean =>
    words.some((word) => {
      if (tried.has(word) || !isPair(seeker, word)) return false;
      tried.add(word);
      const owner = owners.get(word);
      if (owner && !place(owner, tried)) return false;
      owners.set(word, seeker);
      return true;
    });
  return asked.length <= words.length && asked.every((seeker) => place(seeker, new Set()));
}

export function holdsWords(words: readonly NameWord[], asked: readonly NameWord[]): boolean {
  return canPair(asked, words, fits);
}

/** Once the surname is matched, a given name may be cut short on either side. */
export function holdsWordsCutShort(words: readonly NameWord[], asked: readonly NameWord[]): boolean {
  const hasSurname = words.some(
    (word) => word.part !== 'given' && !word.isCut && asked.some((each) => fits(each, word)),
  );
  return hasSurname && canPair(asked, words, (each, word) => fits(each, word) || fitsCutShort(each, word));
}
