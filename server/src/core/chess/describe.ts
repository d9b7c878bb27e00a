// What hover and hints say of a chess move in either notation.
import type { Hint, Hover, Span } from '../language';
import { newOpeningAt, openingAt } from './openings';
import { drawNotes, outcomeNotes } from './outcome';
import type { ChessStep } from './step';

export function moveHover(step: ChessStep, span: Span): Hover {
  const paragraphs = [step.description(), step.notation(), ...outcomeNotes(step), openingAt(step)];
  return { span, step, paragraphs: paragraphs.filter((each) => each !== undefined) };
}

/** A new opening name or a draw that arises. */
export function noteHints(step: ChessStep, offset: number): Hint[] {
  const opening = newOpeningAt(step);
  return [...(opening ? [opening] : []), ...drawNotes(step)].map((label) => ({ offset, label }));
}
