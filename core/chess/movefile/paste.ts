// The problems and fixes for PGN pasted into a move file. The PGN reader is passed in, since this folder may not import
// it.
import type { Fix, Problem } from '../../language/contract';
import { applyEdits, type Edit, type Span } from '../../text/edits';
import { lineAround } from '../../text/lines';
import { rulesEdit } from './header';
import { readMoveFile, type MoveFile } from './reader';

export interface Paste {
  readonly title: string;
  /** Puts coordinates and comments in the place of the pasted lines. */
  readonly edit: Edit;
  /** False if moves of the main line end up in a comment. */
  readonly isWhole: boolean;
  /** The move at which the main line stops. */
  readonly wrongMove?: Problem;
}

export type PasteReader = (file: MoveFile) => Paste | undefined;

function overlaps(a: Span, b: Span): boolean {
  return a.start < b.end && (b.start < a.end || b.start === a.start);
}

/** Also switches to the full rules, unless the file's other moves or its directive need the basic ones. */
function editsOf({ text, header, options }: MoveFile, { edit }: Paste): Edit[] {
  if (header.rulesDirective && header.rules === 'full') return [edit];
  const directive = rulesEdit(text, header, 'full');
  if (directive.end > edit.start) return [edit];
  const played = (edits: Edit[]): number =>
    readMoveFile(applyEdits(text, edits), options, 'check').game.length;
  const gain = played([directive, edit]) - played([edit]);
  return gain > 0 || (gain === 0 && !header.rulesDirective) ? [directive, edit] : [edit];
}

/** Every pasted line offers the one fix, and a wrong move is marked in place of its line. */
export function problemsWithPaste(file: MoveFile, paste: Paste): Problem[] {
  const { edit, title, wrongMove } = paste;
  const fix = (): Fix => ({ title, edits: editsOf(file, paste) });
  const wrongLine = wrongMove && lineAround(file.text, wrongMove.start);
  const problems = file.problems.flatMap((problem): Problem[] => {
    if (!overlaps(problem, edit) && problem.start !== file.text.length) return [problem];
    if (problem.dimmed || problem.start > edit.end) return [problem];
    if (wrongLine && problem.start >= wrongLine.start && problem.start <= wrongLine.end) return [];
    return [{ ...problem, fixes: () => [fix()] }];
  });
  if (wrongMove) problems.push({ ...wrongMove, fixes: () => [...(wrongMove.fixes?.() ?? []), fix()] });
  return problems.sort((a, b) => a.start - b.start);
}

/** The formatting edits outside the paste. Pasted lines are left alone even if they look like loosely written moves. */
export function tidyEditsAround({ tidyEdits }: MoveFile, paste: Paste | undefined): Edit[] {
  return tidyEdits.filter((edit) => !paste || !overlaps(edit, paste.edit));
}

/** This may run on save, so it never turns moves into a comment. */
export function fixAll(file: MoveFile, paste: Paste | undefined): Edit[] {
  const rewrite = paste?.isWhole ? editsOf(file, paste) : [];
  return [...rewrite, ...tidyEditsAround(file, paste)].sort((a, b) => a.start - b.start || a.end - b.end);
}
