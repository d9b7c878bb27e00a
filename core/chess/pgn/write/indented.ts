// The indented layout. Where a line ends never depends on its width, so an edit to one line cannot rewrap another.
import { isEscapeLine, jointBetween, layOut, standardText, type Word } from './words';

/** As a rule these fill no more than 80 characters. */
const MOVES_ON_A_LINE = 5;
/** Deeper variations are indented no further, or the spaces would outgrow the game. */
const DEEPEST_INDENT = 20;

export interface Indentation {
  /** What stands before the main line, and what each level of variations adds. */
  readonly margin: string;
  readonly step: string;
}

export const STANDARD_INDENTATION: Indentation = { margin: '', step: '  ' };

export interface PlacedWord extends Word {
  /** How many variations hold it. A bracket is inside its own. */
  readonly depth: number;
  /** Whether a line break comes before it. */
  readonly startsLine: boolean;
}

/** `firstNumber` is that of the first move of the word's variation, or of the main line, once that has been passed. */
function breaksBetween(last: Word, word: Word, depth: number, firstNumber: number | undefined): boolean {
  const joint = jointBetween(last, word);
  if (joint !== 'loose') return joint === 'broken';
  if (word.kind === 'open' || last.kind === 'close') return true;
  // This also marks a game as indented while it has no variation.
  if (word.kind === 'result') return depth === 0 && firstNumber !== undefined;
  if (word.kind === 'comment') return last.kind === 'comment' && !/^\{\s*\[%/.test(word.text);
  if (word.kind !== 'number') return false;
  if (firstNumber === undefined) return depth === 0;
  if (last.kind === 'comment') return true;
  return !word.text.endsWith('...') && (parseInt(word.text) - firstNumber) % MOVES_ON_A_LINE === 0;
}

export function placeWords(words: readonly Word[]): PlacedWord[] {
  const firstNumbers: (number | undefined)[] = [undefined];
  return words.map((word, index) => {
    const { kind, text, offset } = word;
    if (kind === 'open') firstNumbers.push(undefined);
    const depth = firstNumbers.length - 1;
    const startsLine = index > 0 && breaksBetween(words[index - 1], word, depth, firstNumbers[depth]);
    if (kind === 'number') firstNumbers[depth] ??= parseInt(text);
    if (kind === 'close' && depth > 0) firstNumbers.pop();
    return { kind, text, offset, depth, startsLine };
  });
}

/** What stands before a word at the start of a line. A `%` has its meaning only in the first column. */
export function indentOf(word: PlacedWord, { margin, step }: Indentation): string {
  return isEscapeLine(word) ? '' : margin + step.repeat(Math.min(word.depth, DEEPEST_INDENT));
}

export function indentedGap(
  last: Word,
  word: PlacedWord,
  lineBreak: string,
  indentation: Indentation,
): string {
  if (word.startsLine) return lineBreak + indentOf(word, indentation);
  return jointBetween(last, word) === 'glued' ? '' : ' ';
}

export function layOutIndented(words: readonly Word[], lineBreak: string): string {
  // A game with no moves could not show which layout it has, so it has only one.
  if (!words.some(({ kind }) => kind === 'move')) return layOut(words, lineBreak);
  let result = '';
  for (const [index, word] of placeWords(words).entries()) {
    if (index > 0) result += indentedGap(words[index - 1], word, lineBreak, STANDARD_INDENTATION);
    result += standardText(word);
  }
  return result;
}
