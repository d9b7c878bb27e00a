// The standard form of each game. Tags keep their order, and comments their text.
import type { Formatting, Problem, SectionContext } from '../../language/contract';
import { replacement, textOf, type Edit } from '../../text/edits';
import { usualLineBreak, isLineBreak, lineBreakOf } from '../../text/lines';
import type { GameEnd } from '../tree/visitor';
import { isInDoubt } from './problems/doubts';
import { visitPgn } from './read/reader';
import { indentationOf } from './write/ownLayout';
import { StrippingWriter, withoutLooseNotes, type NoteKind } from './write/stripping';
import { PgnWriter, type WrittenGame } from './write/writer';

/** Where the white space that belongs to a game starts: its indent, or for the first game everything before it. */
function leadOf(text: string, start: number): number {
  let lead = start;
  while (text[lead - 1] === ' ' || text[lead - 1] === '\t') lead--;
  if (lead > 0 && !isLineBreak(text.charCodeAt(lead - 1))) return start;
  return text.search(/[^ \t\r\n]/) === start ? 0 : lead;
}

/** Each game keeps its own line ending, since files are joined from many sources. Those inside comments are ignored. */
function lineBreakOfGame(game: string): string | undefined {
  return usualLineBreak(game.replace(/\{[^{}]*\}/g, ''));
}

/** A game that starts with neither a tag nor a move might no longer read as a game after formatting. */
function canBeRewritten({ writer, end }: WrittenGame): boolean {
  const opensWell =
    writer.head.length > 0 || writer.words.find(({ kind }) => kind !== 'comment')?.kind === 'number';
  return opensWell && !isInDoubt(end.problems);
}

function editFor(
  text: string,
  { writer, end }: WrittenGame,
  next: number | undefined,
  surroundings: SectionContext | undefined,
  stripped: readonly NoteKind[],
): Edit | undefined {
  const gapEnd = next === undefined ? text.length : leadOf(text, next);
  const oldGap = text.slice(end.end, gapEnd);
  const left = withoutLooseNotes(oldGap, stripped);
  const ownsGap = left.trim() === '';
  const span = { start: leadOf(text, end.start), end: ownsGap || left !== oldGap ? gapEnd : end.end };
  const old = textOf(text, span);
  const lineBreak = lineBreakOfGame(old) ?? surroundings?.lineBreak ?? lineBreakOf(text);
  const usualGap = lineBreak.repeat(next !== undefined || surroundings?.continues ? 2 : 1);
  const gap = ownsGap ? usualGap : left === oldGap ? '' : left;
  const layout = surroundings?.layout ?? (indentationOf(text, end, writer.words) ? 'indented' : 'packed');
  const formatted = writer.text(lineBreak, layout) + gap;
  return formatted === old ? undefined : replacement(span, formatted);
}

/** Strips the text before the first game. */
function editBefore(text: string, firstGame: number, stripped: readonly NoteKind[]): Edit | undefined {
  const old = text.slice(0, leadOf(text, firstGame));
  const left = withoutLooseNotes(old, stripped);
  return left === old ? undefined : replacement({ start: 0, end: old.length }, left.trimStart());
}

export interface PgnFormatting extends Formatting {
  /** The games that are left as they are, since they may not have been read as they were meant. */
  readonly untouched: readonly GameEnd[];
}

export function formatPgn(
  text: string,
  surroundings?: SectionContext,
  stripped: readonly NoteKind[] = [],
): PgnFormatting {
  const untouched: GameEnd[] = [];
  const problems: Problem[] = [];
  const edits: (Edit | undefined)[] = [];
  let previous: WrittenGame | undefined;
  let firstGame: number | undefined;
  for (const game of visitPgn(
    text,
    {},
    () => (stripped.length > 0 ? new StrippingWriter(stripped) : new PgnWriter()),
    (stray) => problems.push(stray),
  )) {
    problems.push(...game.end.problems);
    firstGame ??= game.end.start;
    if (previous) edits.push(editFor(text, previous, game.end.start, surroundings, stripped));
    previous = canBeRewritten(game) ? game : undefined;
    if (!previous) untouched.push(game.end);
  }
  if (previous) edits.push(editFor(text, previous, undefined, surroundings, stripped));
  edits.unshift(editBefore(text, firstGame ?? text.length, stripped));
  return {
    edits: edits.filter((edit) => edit !== undefined),
    problems: problems.sort((a, b) => a.start - b.start),
    untouched,
  };
}
