// A game with no branches, as the language contract wants it.
import type { Analysis, Hint, Step } from '../../language/contract';
import type { Span } from '../../text/edits';
import { countLeading } from '../../text/search';
import { recordLineAt, type RecordLine } from './record';

/** More than any screen shows, should a client ask for a whole file's. */
const MOST_HINTS = 1000;

export interface Timeline<Scene> {
  readonly lastIndex: number;
  spanOf(index: number): Span;
  sentence(index: number): string;
  scene(index: number): Scene;
}

export function stepOn<Scene>(timeline: Timeline<Scene>, wanted: number): Step<Scene> {
  const { lastIndex } = timeline;
  const index = Math.max(0, Math.min(wanted, lastIndex));
  return {
    index,
    lastIndex,
    get span() {
      return timeline.spanOf(index);
    },
    previous: () => (index > 0 ? stepOn(timeline, index - 1) : undefined),
    next: () => (index < lastIndex ? [stepOn(timeline, index + 1)] : []),
    seek: (other) => stepOn(timeline, other),
    sentence: () => timeline.sentence(index),
    scene: () => timeline.scene(index),
  };
}

/** A hint at the end of each of these lines, which are in text order, that ends within the span. */
export function hintsAfter(lines: readonly Span[], span: Span, labelOf: (i: number) => string): Hint[] {
  const first = countLeading(lines.length, (i) => lines[i].end < span.start);
  return lines
    .slice(first, first + MOST_HINTS)
    .filter(({ end }) => end <= span.end)
    .map(({ end }, i) => ({ offset: end, label: labelOf(first + i) }));
}

/** Where the start of a game is written: at the end of what stands above its first move. */
export function startSpan(text: string, firstMove: Span | undefined): Span {
  const end = firstMove ? text.slice(0, firstMove.start).trimEnd().length : text.length;
  return { start: end, end };
}

export interface TimelineNarrator<Scene> extends Pick<Timeline<Scene>, 'sentence' | 'scene'> {
  /** What a hover adds to the sentence. */
  remark(index: number): string;
}

/** For a record that has one move to a line. `lineStarts` are those of the moves that were played. */
export function analysisByLine<Scene>(
  text: string,
  lineStarts: readonly number[],
  narrator: TimelineNarrator<Scene>,
): Omit<Analysis<Step<Scene>>, 'problems'> {
  const lastIndex = lineStarts.length;
  const lineOf = (index: number): RecordLine => recordLineAt(text, lineStarts[index - 1]);
  const spanOf = (index: number): Span => {
    const { start, end } = index > 0 ? lineOf(index) : startSpan(text, lineOfMove(text, lineStarts, 1));
    return { start, end };
  };
  const timeline = { ...narrator, lastIndex, spanOf };
  const indexAt = (offset: number): number => countLeading(lastIndex, (i) => lineStarts[i] <= offset);
  return {
    games: [{ span: { start: 0, end: text.length }, start: stepOn(timeline, 0) }],
    stepAt: (offset) => stepOn(timeline, indexAt(offset)),
    hover(offset) {
      const index = indexAt(offset);
      if (index === 0 || offset > lineOf(index).whole.end) return undefined;
      return { span: lineOf(index).whole, paragraphs: [narrator.sentence(index), narrator.remark(index)] };
    },
    hints(span) {
      const first = Math.max(1, indexAt(span.start));
      const count = Math.min(indexAt(span.end) - first + 1, MOST_HINTS);
      const lines = Array.from({ length: count }, (_, i) => lineOf(first + i).whole);
      return hintsAfter(lines, span, (i) => narrator.sentence(first + i));
    },
  };
}

/** Moves count from 1, so the start has no line. */
export function lineOfMove(
  text: string,
  lineStarts: readonly number[],
  index: number,
): RecordLine | undefined {
  return index >= 1 && index <= lineStarts.length ? recordLineAt(text, lineStarts[index - 1]) : undefined;
}
