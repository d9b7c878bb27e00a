// The standard form of each game. Tags keep their order, and comments their text.
import type { Formatting, Problem, SectionContext } from '../../language/contract';
import { replacement, textOf, type Edit } from '../../text/edits';
import { usualLineBreak, isLineBreak, lineBreakOf } from '../../text/lines';
import { isInDoubt } from './problems/doubts';
import { visitPgn } from './read/reader';
import { indentationOf } from './write/ownLayout';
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

function editFor(
  text: string,
  { writer, end }: WrittenGame,
  next: number | undefined,
  surroundings?: SectionContext,
): Edit | undefined {
  // Skip a game that starts with neither a tag nor a move: after formatting it might no longer read as a game.
  const opensWell =
    writer.head.length > 0 || writer.words.find(({ kind }) => kind !== 'comment')?.kind === 'number';
  if (!opensWell || isInDoubt(end.problems)) return undefined;
  const gapEnd = next === undefined ? text.length : leadOf(text, next);
  const ownsGap = text.slice(end.end, gapEnd).trim() === '';
  const span = { start: leadOf(text, end.start), end: ownsGap ? gapEnd : end.end };
  const old = textOf(text, span);
  const lineBreak = lineBreakOfGame(old) ?? surroundings?.lineBreak ?? lineBreakOf(text);
  const gap = ownsGap ? lineBreak.repeat(next !== undefined || surroundings?.continues ? 2 : 1) : '';
  const layout = surroundings?.layout ?? (indentationOf(text, end, writer.words) ? 'indented' : 'packed');
  const formatted = writer.text(lineBreak, layout) + gap;
  return formatted === old ? undefined : replacement(span, formatted);
}

export function formatPgn(text: string, surroundings?: SectionContext): Formatting {
  const problems: Problem[] = [];
  const edits: (Edit | undefined)[] = [];
  let previous: WrittenGame | undefined;
  for (const game of visitPgn(
    text,
    {},
    () => new PgnWriter(),
    (stray) => problems.push(stray),
  )) {
    problems.push(...game.end.problems);
    if (previous) edits.push(editFor(text, previous, game.end.start, surroundings));
    previous = game;
  }
  if (previous) edits.push(editFor(text, previous, undefined, surroundings));
  return {
    edits: edits.filter((edit) => edit !== undefined),
    problems: problems.sort((a, b) => a.start - b.start),
  };
}
