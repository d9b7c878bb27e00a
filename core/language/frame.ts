// What the preview shows at a place in a text, and where its buttons lead.
import { lineAround } from '../text/lines';
import type { Analysis, Step } from './contract';

/** The cursor. `index` picks a step that has no text of its own, such as the start of a game that opens on a move. */
export interface Cursor {
  readonly offset: number;
  readonly index?: number;
}

export type Navigation =
  | { readonly to: 'first' | 'previous' | 'last' | 'previousGame' | 'nextGame' }
  /** `mainLine` is the step at which the line left it. With no fork on the way, the other two go to the line's ends. */
  | { readonly to: 'mainLine' | 'previousFork' | 'nextFork' }
  | { readonly to: 'next'; readonly branch?: number }
  | { readonly to: 'index'; readonly index: number };

export interface FrameOf<Scene> {
  readonly scene: Scene;
  readonly caption: string;
  readonly index: number;
  readonly lastIndex: number;
  /** The next steps, where there is a choice. */
  readonly branches: readonly string[];
  /** The error that the cursor is on. */
  readonly fault?: { readonly message: string; readonly squares: readonly string[] };
  /** Counted from 1. */
  readonly game: { readonly number: number; readonly count: number };
}

export function stepUnder<S extends Step>(analysis: Analysis<S>, cursor: Cursor): S | undefined {
  const step = analysis.stepAt(cursor.offset);
  return cursor.index === undefined ? step : step?.seek(cursor.index);
}

/** The game that holds the offset, or else the nearest one above it. */
export function gameIndexAt(analysis: Analysis, offset: number): number {
  return Math.max(
    0,
    analysis.games.findLastIndex((game) => game.span.start <= offset),
  );
}

export function frameAt<Scene>(
  text: string,
  analysis: Analysis<Step<Scene>>,
  cursor: Cursor,
): FrameOf<Scene> | undefined {
  const step = stepUnder(analysis, cursor);
  if (!step) return undefined;
  const next = step.next();
  return {
    scene: step.scene(),
    caption: step.caption?.() ?? step.sentence(),
    index: step.index,
    lastIndex: step.lastIndex,
    branches: next.length > 1 ? next.map((each) => each.label?.() ?? each.sentence()) : [],
    fault: cursor.index === undefined ? faultAt(text, analysis, cursor.offset, step) : undefined,
    game: { number: gameIndexAt(analysis, cursor.offset) + 1, count: Math.max(1, analysis.games.length) },
  };
}

/** An error under the cursor, or one that is all that its line holds. */
function faultAt(text: string, analysis: Analysis, offset: number, step: Step): FrameOf<unknown>['fault'] {
  const line = lineAround(text, offset);
  const reach = step.index > 0 && step.span.end > line.start ? { start: offset, end: offset } : line;
  const fault = analysis.problems.find(
    (each) => each.severity === 'error' && each.start <= reach.end && each.end >= reach.start,
  );
  return fault && { message: fault.message, squares: fault.squares ?? [] };
}

/** The cursor that shows a step. */
export function cursorOn(analysis: Analysis, step: Step): Cursor {
  const offset = step.span.end;
  return analysis.stepAt(offset)?.index === step.index ? { offset } : { offset, index: step.index };
}

/** With `isOnMainLine`, an index counts on the main line, whichever line the cursor is in. */
export function navigate(
  analysis: Analysis,
  cursor: Cursor,
  navigation: Navigation,
  isOnMainLine: boolean = false,
): Cursor | undefined {
  const start = isOnMainLine ? stepUnder(analysis, cursor)?.seek(0) : undefined;
  const target = destination(analysis, start ? { ...cursor, offset: start.span.end } : cursor, navigation);
  return target && cursorOn(analysis, target);
}

/** Walks until `isGoal` holds or the way ends. */
function walk(from: Step, onward: (step: Step) => Step | undefined, isGoal: (step: Step) => boolean): Step {
  let step = from;
  for (let next = onward(step); next && !isGoal(step); next = onward(step)) step = next;
  return step;
}

function nearestFork(from: Step, onward: (step: Step) => Step | undefined): Step {
  return walk(onward(from) ?? from, onward, (step) => step.next().length > 1);
}

function lastOnMainLine(from: Step): Step {
  const start = from.seek(0);
  const isOnMainLine = ({ index, span }: Step): boolean => start.seek(index).span.start === span.start;
  return walk(from, (step) => step.previous(), isOnMainLine);
}

function destination(analysis: Analysis, cursor: Cursor, navigation: Navigation): Step | undefined {
  const step = stepUnder(analysis, cursor);
  switch (navigation.to) {
    case 'first':
      return step?.seek(0);
    case 'previous':
      return step?.previous();
    case 'next':
      return step?.next()[navigation.branch ?? 0];
    case 'last':
      return step?.seek(step.lastIndex);
    case 'mainLine':
      return step && lastOnMainLine(step);
    case 'previousFork':
      return step && nearestFork(step, (each) => each.previous());
    case 'nextFork':
      return step && nearestFork(step, (each) => each.next().at(0));
    case 'index':
      return step?.seek(navigation.index);
    case 'previousGame':
      return analysis.games[gameIndexAt(analysis, cursor.offset) - 1]?.start;
    case 'nextGame':
      return analysis.games[gameIndexAt(analysis, cursor.offset) + 1]?.start;
  }
}
