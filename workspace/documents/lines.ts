import type { Position } from 'vscode-languageserver';
import { isLineBreak, lineStarts, placeIn } from '../../core/text/lines';
import { countLeading } from '../../core/text/search';

/** Offsets to positions and back, as `TextDocument` does. That reads every character, which a long game feels. */
export class LineTable {
  private readonly starts: readonly number[];

  constructor(private readonly text: string) {
    this.starts = lineStarts(text);
  }

  positionAt(offset: number): Position {
    const { starts, text } = this;
    const inside = Math.max(0, Math.min(offset, text.length));
    const line = countLeading(starts.length, (each) => starts[each] <= inside) - 1;
    return { line, character: this.beforeBreak(inside, line) - starts[line] };
  }

  offsetAt({ line, character }: Position): number {
    const { starts, text } = this;
    if (line >= starts.length) return text.length;
    if (line < 0) return 0;
    const end = starts.at(line + 1) ?? text.length;
    return this.beforeBreak(Math.min(starts[line] + Math.max(0, character), end), line);
  }

  private beforeBreak(offset: number, line: number): number {
    while (offset > this.starts[line] && isLineBreak(this.text.charCodeAt(offset - 1))) offset--;
    return offset;
  }
}

/** From a position in a text that begins at `start`, to one in the whole file. */
export function inFileFrom(start: Position, { line, character }: Position): Position {
  const place = placeIn({ line: start.line, column: start.character }, { line, column: character });
  return { line: place.line, character: place.column };
}
