// The white space that an edit puts between words, in each layout.
import type { Span } from '../../../text/edits';
import { lineAround, lineBreakOf } from '../../../text/lines';
import { NOWHERE } from '../../tree/visitor';
import { indentOf, indentedGap, type Indentation, type PlacedWord } from './indented';
import { LINE_WIDTH, gapBefore, jointBetween, type Word } from './words';

/** A game on a line this long is not wrapped by its author, so it is not wrapped by us. */
const LONG_LINE = LINE_WIDTH + 20;

/** The white space before the word at an index. */
export type GapRule = (index: number, gaps: WrittenGaps) => string;

interface WrittenGaps {
  /** What stood between the word and the one before it, if they were neighbours. */
  readonly between?: string;
  /** The line break or wide gap that the word had before it, if it may keep that. */
  readonly own?: string;
  /** Where the line has got to. */
  readonly column: number;
}

export function packedGaps(text: string, words: readonly Word[], span: Span): GapRule {
  const line = lineAround(text, span.start);
  const isLongLine = line.end - line.start > LONG_LINE;
  const lineBreak = lineBreakOf(text);
  return (index, { between, own, column }) =>
    between ?? own ?? gapBefore(words, index, isLongLine ? -Infinity : column, lineBreak);
}

/** A word keeps its author's gap unless the change gives it another place in the layout. */
export function indentedGaps(
  text: string,
  old: readonly PlacedWord[],
  words: readonly PlacedWord[],
  indentation: Indentation,
): GapRule {
  const lineBreak = lineBreakOf(text);
  // A move shares its offset with its number, which may come or go. The first of the two has the place of both.
  const oldByOffset = new Map(old.toReversed().map((word) => [word.offset, word]));
  return (index, { between, own }) => {
    const [last, word] = [words[index - 1], words[index]];
    const standard = indentedGap(last, word, lineBreak, indentation);
    const was = word.offset === NOWHERE ? undefined : oldByOffset.get(word.offset);
    if (!was || (last.kind !== 'number' && was.startsLine !== word.startsLine)) return standard;
    const kept = between ?? own;
    if (kept === undefined) {
      const staysOnLine =
        jointBetween(last, word) === 'loose' && last.kind !== 'close' && word.kind !== 'open';
      return staysOnLine ? ' ' : standard;
    }
    if (!/[\r\n]/.test(kept)) return last.kind === 'close' && between === undefined ? standard : kept;
    return was.depth === word.depth ? kept : lineBreak + indentOf(word, indentation);
  };
}
