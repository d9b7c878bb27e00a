// Detects a move still being typed at the end of a file. A final line break is ignored, since saving may add one.
import { textOf, type Span } from '../../text/edits';
import { lineEnd, nextLineStart } from '../../text/lines';
import { tidyLine } from './everyday';
import { firstFault } from './grammar';
import { firstLineStart } from './header';

const MOVE = 'e2-e4';
/** One of these finishes any start of a move, a promotion, a move number or a comment. */
const ENDINGS = [...[1, 2, 3, 4].map((typed) => MOVE.slice(typed)), MOVE, `.${MOVE}`, 'Q', '/'];

/** Where the empty lines at the end start; the text's length if there are none. */
export function emptyEndStart(text: string): number {
  const end = text.trimEnd().length;
  return end === 0 ? firstLineStart(text) : nextLineStart(text, lineEnd(text, end));
}

/** Whether more keys at its end could make a faulty line right. */
export function isHalfTyped(text: string, line: Span, promotions: boolean, lenient: boolean): boolean {
  return ENDINGS.some((ending) => {
    const finished = `${textOf(text, line)}${ending}\n`;
    const span = { start: 0, end: finished.length - 1 };
    return !(lenient ? tidyLine(finished, span, promotions).fault : firstFault(finished, span, promotions));
  });
}
