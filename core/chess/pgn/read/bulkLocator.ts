import { lineStart, locator, type LineColumn } from '../../../text/lines';
import { USUAL_WINDOW, kernelFor } from './kernel';

/** As `locator`, but many times as fast for a text that the kernel has just read. */
export function bulkLocator(text: string): (offset: number) => LineColumn {
  const kernel = kernelFor(0);
  if (!kernel || text.length > USUAL_WINDOW) return locator(text);
  let line = 0;
  let start = 0;
  let last = 0;
  return (offset) => {
    if (!kernel.holds(text, 0)) kernel.load(text, 0);
    // The CR of a CRLF ends no line yet.
    const end = Math.min(
      text.length,
      offset > 0 && text.startsWith('\r\n', offset - 1) ? offset - 1 : offset,
    );
    const breaks = kernel.calls.countLineBreaks(last, end);
    if (breaks > 0) start = lineStart(text, end);
    line += breaks;
    last = end;
    return { line, column: offset - start };
  };
}
