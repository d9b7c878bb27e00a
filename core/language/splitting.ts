// Cuts a file of many games into sections that each read alone.
import { isLineBreak } from '../text/lines';
import type { Language } from './contract';

export function sliceAt(text: string, cuts: readonly number[]): string[] {
  return [0, ...cuts].map((start, i) => text.slice(start, cuts.at(i)));
}

/** The start of the line, if only an indent comes before the offset. */
function withIndent(text: string, offset: number): number {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return start === 0 || isLineBreak(text.charCodeAt(start - 1)) ? start : offset;
}

/**
 * Where sections start: at the splitter's cuts, and at each game between two cuts whose text passes `isWorthReading`.
 */
export function sectionStarts(
  { splitter }: Language,
  text: string,
  isWorthReading: (stretch: string) => boolean,
  lineage?: object,
): number[] {
  if (!splitter) return [];
  const found: number[] = [];
  let start = 0;
  for (const end of [...splitter.cuts(text), text.length]) {
    const stretch = text.slice(start, end);
    if (start > 0) found.push(start);
    for (const game of isWorthReading(stretch) ? splitter.gameStarts(stretch, lineage) : []) {
      const cut = withIndent(stretch, game);
      if (cut > 0) found.push(start + cut);
    }
    start = end;
  }
  return found;
}
