// Tells which layout a game has. It goes by most of the game, so a line typed by hand does not change the answer.
import { textOf, type Span } from '../../../text/edits';
import { isLineBreak } from '../../../text/lines';
import { NOWHERE } from '../../tree/visitor';
import { STANDARD_INDENTATION, placeWords, type Indentation } from './indented';
import { jointBetween, layOut, type Word } from './words';

const BLANKS = ' \t';
/** A number has its move's offset, so the search for its line's start passes over it. */
const BLANKS_OR_NUMBER = ' \t.0123456789';

/** What stands on the line before an offset, if that is only some of these characters. */
function leadAt(text: string, offset: number, characters: string = BLANKS): string | undefined {
  let start = offset;
  while (start > 0 && characters.includes(text[start - 1])) start--;
  return start === 0 || isLineBreak(text.charCodeAt(start - 1)) ? text.slice(start, offset) : undefined;
}

/** The step by which the main line's variations are indented, if at least half of them are. */
function stepOfVariations(text: string, words: readonly Word[], margin: string): string | undefined {
  let step: string | undefined;
  let votes = 0;
  let depth = 0;
  for (const { kind, offset } of words) {
    if (kind === 'close') depth--;
    if (kind !== 'open' || depth++ > 0) continue;
    const own = leadAt(text, offset)?.slice(margin.length) ?? '';
    // One space is what some programs leave where they wrap a line.
    const isIndented = own !== '' && own !== ' ';
    if (isIndented) step ??= own;
    votes += isIndented ? 1 : -1;
  }
  return votes >= 0 ? step : undefined;
}

/** What rules out the indented layout, whatever the other words are. */
function isPlainlyPacked(text: string, game: Span, words: readonly Word[]): boolean {
  const result = words.at(-1);
  if (result?.kind !== 'result') return true;
  const resultStart = game.end - result.text.length;
  if (leadAt(text, resultStart) === undefined || !text.startsWith(result.text, resultStart)) return true;
  return words.some(
    (word, index) =>
      word.kind === 'open' &&
      word.offset !== NOWHERE &&
      index > 0 &&
      jointBetween(words[index - 1], word) === 'loose' &&
      leadAt(text, word.offset) === '',
  );
}

/** Whether the result has a line to itself, and two in three of all line ends are those of the indented layout. */
function hasIndentedLineEnds(text: string, game: Span, words: readonly Word[]): boolean {
  if (isPlainlyPacked(text, game, words)) return false;
  const placed = placeWords(words);
  if (!placed.pop()?.startsLine) return false;
  let votes = 1;
  for (const [index, word] of placed.entries()) {
    if (index === 0 || word.offset === NOWHERE || jointBetween(words[index - 1], word) !== 'loose') continue;
    const lead = leadAt(text, word.offset, word.kind === 'number' ? BLANKS_OR_NUMBER : BLANKS);
    if (word.startsLine !== (lead !== undefined)) votes -= 2;
    else if (word.startsLine) votes++;
  }
  const withLf = (lines: string): string => lines.replace(/\r\n?/g, '\n');
  // Packed lines can end in the same places by chance.
  return votes >= 0 && !withLf(textOf(text, game)).endsWith(withLf(layOut(words, '\n')));
}

/** Whether `indentationOf` has its answer without the insides of variations, as it has for nearly any long game. */
export function showsLayout(text: string, game: Span, words: readonly Word[]): boolean {
  const margin = leadAt(text, game.start) ?? '';
  return stepOfVariations(text, words, margin) !== undefined || isPlainlyPacked(text, game, words);
}

/** How a game is indented; nothing if it is packed. `words` are the writer's for the game as it stands. */
export function indentationOf(text: string, game: Span, words: readonly Word[]): Indentation | undefined {
  const margin = leadAt(text, game.start) ?? '';
  const step =
    stepOfVariations(text, words, margin) ??
    (hasIndentedLineEnds(text, game, words) ? STANDARD_INDENTATION.step : undefined);
  return step === undefined ? undefined : { margin, step };
}
