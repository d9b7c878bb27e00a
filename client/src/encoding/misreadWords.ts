// Puts the letters back into a text that was edited while the editor showed them as U+FFFD.
export const REPLACEMENT = '\ufffd';

const WORD = /[A-Za-z\u0080-\uffff]+/g;
const BEYOND_ASCII = /[\u0080-\uffff]+/g;

/** A word as the editor shows it, and as the file means it. */
export interface MisreadWord {
  readonly shown: string;
  readonly meant: string;
}

export interface Restoration {
  readonly offset: number;
  readonly length: number;
  readonly text: string;
}

/** From two readings of the same bytes, in the file's order. */
export function misreadWords(shown: string, meant: string): MisreadWord[] {
  // An 8-bit reading takes the mark of UTF-8 for three letters.
  const wordsOf = (text: string): string[] => text.replace(/^ï»¿/, '').match(WORD) ?? [];
  const shownWords = wordsOf(shown);
  const meantWords = wordsOf(meant);
  if (shownWords.length !== meantWords.length) return [];
  return shownWords.flatMap((word, at) =>
    word.includes(REPLACEMENT) ? { shown: word, meant: meantWords[at] } : [],
  );
}

/** Edited words match no word of the file. They get the unused letters in order, if the counts agree. */
function fillGaps(words: readonly RegExpExecArray[], unused: readonly MisreadWord[]): Restoration[] {
  const letters = unused.flatMap(({ meant }) => meant.match(BEYOND_ASCII) ?? []);
  const gaps = words.flatMap((word) =>
    [...word[0].matchAll(BEYOND_ASCII)]
      .filter(([gap]) => gap.includes(REPLACEMENT))
      .map((gap) => ({ offset: word.index + gap.index, length: gap[0].length })),
  );
  return gaps.length === letters.length ? gaps.map((gap, at) => ({ ...gap, text: letters[at] })) : [];
}

export function restorations(text: string, misread: readonly MisreadWord[]): Restoration[] {
  const unused = new Set(misread);
  const lastFirst = new Map<string, MisreadWord[]>(misread.map(({ shown }) => [shown, []]));
  for (const word of [...misread].reverse()) lastFirst.get(word.shown)?.push(word);
  const found: Restoration[] = [];
  const typedIn: RegExpExecArray[] = [];
  for (const match of text.matchAll(WORD)) {
    if (!match[0].includes(REPLACEMENT)) continue;
    // Müller and Möller look alike, and are told apart by their order. The last also serves for any copies.
    const alike = lastFirst.get(match[0]) ?? [];
    const word = alike.length > 1 ? alike.pop() : alike.at(0);
    if (word) {
      unused.delete(word);
      found.push({ offset: match.index, length: match[0].length, text: word.meant });
    } else {
      typedIn.push(match);
    }
  }
  return [...found, ...fillGaps(typedIn, [...unused])];
}
