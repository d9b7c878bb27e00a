// Problems as a terminal shows them.
import type { Problem, Severity } from '../core/language/contract';
import { lineAround, locator, placeIn, type Excerpt } from '../core/text/lines';
import { printable } from '../core/text/printable';
import { stderr, type Output, type Style } from './io/output';

/** Lines and columns count from 1. */
export interface LocatedProblem extends Pick<Problem, 'severity' | 'code' | 'message'> {
  readonly line: number;
  readonly column: number;
}

const COLOURS: Readonly<Record<Severity, Style>> = { error: 'red', warning: 'yellow', hint: 'cyan' };
const CONTEXT_LENGTH = 36;

/** At most this many problems of one kind are shown with their text and a caret. */
export const MOST_EXPLAINED = 20;

/** The problems must be in text order. */
export function locate(
  { text, origin }: Excerpt,
  problems: readonly Problem[],
  locatorOf = locator,
): LocatedProblem[] {
  if (problems.length === 0) return [];
  const place = locatorOf(text);
  return problems.map(({ start, severity, code, message }) => {
    const { line, column } = placeIn(origin, place(start));
    return { line: line + 1, column: column + 1, severity, code, message };
  });
}

export function inTextOrder(problems: LocatedProblem[]): LocatedProblem[] {
  return problems.sort((a, b) => a.line - b.line || a.column - b.column);
}

/** The form that the problem matcher reads. */
export function problemLine(
  output: Output,
  path: string,
  problem: LocatedProblem,
  place: string = `${problem.line}:${problem.column}`,
): string {
  const { severity, code, message } = problem;
  const label = output.styled(COLOURS[severity], severity);
  return `${printable(path)}:${place}: ${label}: ${printable(message)} [${code}]`;
}

/** The problem's line, then the text around it with a caret. */
export function explain(path: string, excerpt: Excerpt, problem: Problem): void {
  const { text } = excerpt;
  const line = lineAround(text, problem.start);
  const shown = (from: number, to: number): string => printable(text.slice(from, to));
  const start = Math.max(line.start, problem.start - CONTEXT_LENGTH);
  const end = Math.min(line.end, problem.start + CONTEXT_LENGTH);
  const before = (start > line.start ? '…' : '') + shown(start, problem.start);
  const carets = '^'.repeat(Math.max(1, [...shown(problem.start, Math.min(end, problem.end))].length));
  stderr.line(problemLine(stderr, path, locate(excerpt, [problem])[0]));
  stderr.line(`  ${before}${shown(problem.start, end)}${end < line.end ? '…' : ''}`);
  stderr.line(`  ${' '.repeat([...before].length)}${stderr.styled(COLOURS[problem.severity], carets)}`);
}

export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

export { json } from '../core/text/printable';
