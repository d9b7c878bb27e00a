import type { Hint, Hover, Problem } from '../../language/contract';
import type { Span } from '../../text/edits';
import { gameOpening, moveHover, noteHints } from '../steps/describe';
import type { ChessAnalysis, ChessLanguage, ChessOptions } from '../steps/language';
import { act, betterMoveComment } from './actions';
import { completions } from './completions';
import { fixAll, problemsWithPaste, tidyEditsAround, type Paste, type PasteReader } from './paste';
import { readMoveFile, type MoveFile } from './reader';
import { MoveFileStep } from './step';
import { visitMoveFile } from './visit';

/** More than any screen shows, should a client ask for a whole file's. */
const MOST_HINTS = 1000;

function hover(file: MoveFile, offset: number): Hover<MoveFileStep> | undefined {
  const step = MoveFileStep.at(file, offset);
  return step.index > 0 && offset <= step.line.end ? moveHover(step, step.line) : undefined;
}

function hints(file: MoveFile, span: Span, options: ChessOptions): Hint[] {
  const found: Hint[] = [];
  const first = MoveFileStep.at(file, span.start);
  const last = Math.min(MoveFileStep.at(file, span.end).index, first.index + MOST_HINTS);
  const opening = gameOpening(first, options);
  for (let index = Math.max(1, first.index); index <= last; index++) {
    const step = first.seek(index);
    const offset = step.line.end;
    if (offset < span.start) continue;
    found.push({ offset, label: step.sentence() });
    if (index === opening?.index) found.push({ offset, label: opening.name });
    found.push(...noteHints(step, offset, options));
  }
  return found;
}

function problemsOf(file: MoveFile, paste: Paste | undefined): readonly Problem[] {
  return paste ? problemsWithPaste(file, paste) : file.problems;
}

function analyze(text: string, options: ChessOptions, readPaste: PasteReader): ChessAnalysis<MoveFileStep> {
  const file = readMoveFile(text, options, 'edit');
  const paste = readPaste(file);
  const start = new MoveFileStep(file, 0);
  return {
    isChess: true,
    problems: problemsOf(file, paste),
    games: [{ span: { start: 0, end: text.length }, start }],
    rules: file.header.rules,
    stepAt: (offset) => MoveFileStep.at(file, offset),
    hover: (offset) => hover(file, offset),
    hints: (span) => hints(file, span, options),
    completions: (offset) => completions(file, offset),
    visitGameAt: (_offset, visitor) => visitMoveFile({ ...file, problems: [] }, visitor),
    fixAll: () => fixAll(file, paste),
    act: (step, action) => act(file, step, action),
    suggestInsteadOf: (step, [better]) => betterMoveComment(file, step, better),
  };
}

export function moveFileLanguageWith(readPaste: PasteReader): ChessLanguage<MoveFileStep> {
  return {
    id: 'chess',
    isChess: true,
    analyze: (text, options) => analyze(text, options, readPaste),
    check(text, options) {
      const file = readMoveFile(text, options, 'check');
      return { games: 1, plies: file.game.length, problems: problemsOf(file, readPaste(file)) };
    },
    visit: (text, options, newVisitor) => [visitMoveFile(readMoveFile(text, options, 'check'), newVisitor())],
    format(text, options) {
      const file = readMoveFile(text, options, 'edit');
      return tidyEditsAround(file, readPaste(file));
    },
  };
}
