// Turns what is done on the board into edits of a move file.
import type { Change, Refusal } from '../../language/contract';
import { applyEdits, insertion, type Edit, type Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { lineBreakOf, linesOf, nextLineStart } from '../../text/lines';
import { quoted } from '../../text/printable';
import { NO_MOVE, type Move } from '../rules/move';
import { EMPTY } from '../rules/piece';
import { isEnPassantGesture, whyInvalid } from '../rules/reasons';
import { validMove } from '../rules/rules';
import { writeNumberedSan } from '../rules/san';
import { readUci } from '../rules/uci';
import type { ChessAction } from '../steps/language';
import { setComments } from './comments';
import { writeCoordinates } from './coordinates';
import { tidyLine } from './everyday';
import { lateDirective, rulesEdit } from './header';
import type { MoveFile } from './reader';
import { setStart } from './start';
import type { MoveFileStep } from './step';
import { emptyEndStart } from './typing';

export function act(file: MoveFile, step: MoveFileStep, action: ChessAction): Change | Refusal {
  if (action.kind === 'rules')
    return withEditAbove(rulesEdit(file.text, file.header, action.rules), stay(step));
  if (action.kind === 'setUp') return setStart(file, action.change);
  if (action.kind === 'move') return play(file, step, action.move);
  if (action.kind === 'moves') return playOn(file, step, action.moves);
  if (action.kind === 'comment' && !action.isBefore) return comment(file, step, action.text);
  if (action.kind === 'deleteFromHere') return deleteFrom(file, step);
  return { refusal: t('A .chess file holds one line of moves. Convert the game to PGN to annotate it.') };
}

function stay(step: MoveFileStep): Change {
  return { edits: [], cursor: step.span.end };
}

function withEditAbove(edit: Edit, change: Change): Change {
  const growth = change.cursor < edit.start ? 0 : edit.text.length - (edit.end - edit.start);
  return { ...change, edits: [edit, ...change.edits], cursor: change.cursor + growth };
}

function play(file: MoveFile, step: MoveFileStep, uci: string): Change | Refusal {
  const gesture = readUci(uci);
  if (!gesture) return { refusal: t('{0} is not a move', quoted(uci)) };
  if ((file.stoppedAt ?? Infinity) < file.header.end)
    return { refusal: t('This game has an error. Mend it first') };
  const refusal = step.whyNoMove();
  if (refusal) return { refusal };
  const position = step.position();
  const move = validMove(position, gesture, step.rules);
  const next = step.next().at(0);
  if (move !== NO_MOVE) return next?.move === move ? stay(next) : write(file, step, [move]);
  const adopted = step.canAdoptFullRules ? validMove(position, gesture, 'full') : NO_MOVE;
  if (adopted === NO_MOVE) {
    // The board switches to the full rules for promotion and en passant, so explain the refusal by those rules.
    const isFullOnly = gesture.promotion !== EMPTY || isEnPassantGesture(position, gesture.from, gesture.to);
    return {
      refusal: whyInvalid(position, gesture, step.canAdoptFullRules && isFullOnly ? 'full' : step.rules),
    };
  }
  return withEditAbove(rulesEdit(file.text, file.header, 'full'), write(file, step, [adopted]));
}

/** The moves must be legal by the full rules, which the file adopts if one of them needs it. */
function playOn(file: MoveFile, from: MoveFileStep, ucis: readonly string[]): Change | Refusal {
  const position = from.position();
  const added: Move[] = [];
  let step = from;
  let needsFullRules = false;
  for (const uci of ucis) {
    const gesture = readUci(uci);
    const move = gesture ? validMove(position, gesture, 'full') : NO_MOVE;
    if (!gesture || move === NO_MOVE) return { refusal: t('{0} is not a move', quoted(uci)) };
    needsFullRules ||= validMove(position, gesture, from.rules) !== move;
    if (needsFullRules && !from.canAdoptFullRules) return { refusal: t('Choose the full rules to play on') };
    const next = step.next().at(0);
    if (added.length === 0 && next?.move === move) step = next;
    else added.push(move);
    position.play(move);
  }
  if (added.length === 0) return stay(step);
  const change = write(file, step, added);
  return needsFullRules ? withEditAbove(rulesEdit(file.text, file.header, 'full'), change) : change;
}

interface LaterLines {
  /** Whole lines, with their line breaks. */
  readonly lines: readonly Span[];
  readonly moves: number;
  readonly hasComments: boolean;
}

/** The moves below a step, each with the comments and empty lines under it. Unreadable lines and directives stay. */
function laterLines({ text, header }: MoveFile, step: MoveFileStep): LaterLines {
  const lines: Span[] = [];
  let moves = 0;
  let hasComments = false;
  let isUnderMove = false;
  for (const line of linesOf(text, step.index === 0 ? header.end : nextLineStart(text, step.line.end))) {
    const { move, fault, comment } = tidyLine(text, line, true);
    if (move !== '' || fault) isUnderMove = !fault;
    if (!isUnderMove || lateDirective(text, line)) continue;
    if (move !== '') moves++;
    hasComments ||= comment !== '';
    lines.push({ start: line.start, end: nextLineStart(text, line.end) });
  }
  return { lines, moves, hasComments };
}

function comment(file: MoveFile, step: MoveFileStep, words: string): Change | Refusal {
  const edits = setComments(file, step.index, step.line, words);
  if ('refusal' in edits) return edits;
  if (step.index > 0) return { edits, cursor: step.span.end };
  // Only a line above the first move shows the start.
  const edited = applyEdits(file.text, edits);
  const movesStart = file.header.end + edited.length - file.text.length;
  return { edits, cursor: edited.slice(0, movesStart).trimEnd().length };
}

function deleteFrom(file: MoveFile, step: MoveFileStep): Change | Refusal {
  const before = step.previous();
  if (!before) return { refusal: t('Put the cursor on a move first') };
  const edits: Edit[] = [];
  removeLines(edits, laterLines(file, before).lines);
  return { edits, cursor: before.span.end };
}

/** Adds the removals to `edits`, joined where they touch. */
function removeLines(edits: Edit[], lines: readonly Span[]): void {
  for (const { start, end } of lines) {
    const last = edits.at(-1);
    if (last?.end === start) edits[edits.length - 1] = { ...last, end };
    else edits.push({ start, end, text: '' });
  }
}

function question({ moves, hasComments }: LaterLines, written: string): string {
  if (moves === 1) {
    return hasComments
      ? t('Replace the next move and its comments with {0}?', written)
      : t('Replace the next move with {0}?', written);
  }
  return hasComments
    ? t('Replace the next {0} moves and their comments with {1}?', moves, written)
    : t('Replace the next {0} moves with {1}?', moves, written);
}

function write(file: MoveFile, step: MoveFileStep, moves: readonly Move[]): Change {
  const { text } = file;
  const newline = lineBreakOf(text);
  const written = moves.map(writeCoordinates).join(newline);
  const later = laterLines(file, step);
  const emptyEnd = { start: emptyEndStart(text), end: text.length };
  const at = Math.min(later.lines.at(0)?.start ?? emptyEnd.start, file.stoppedAt ?? text.length);
  const opening = at === text.length && /[^\r\n\ufeff]$/.test(text) ? newline : '';
  const edits = [insertion(at, opening + written + newline)];
  removeLines(edits, later.moves === 0 && at === emptyEnd.start ? [emptyEnd] : later.lines);
  return {
    edits,
    cursor: at + opening.length + written.length,
    confirm: later.moves > 0 ? question(later, moves.map(writeCoordinates).join(', ')) : undefined,
  };
}

/** A move file has no variations, so a better move is a comment below the move that was played. */
export function betterMoveComment({ text }: MoveFile, step: MoveFileStep, better: Move): Edit[] {
  const notation = writeNumberedSan(step.seek(step.index - 1).position(), better);
  const comment = `${lineBreakOf(text)}// ${t('Better: {0} ({1})', writeCoordinates(better), notation)}`;
  return text.startsWith(comment, step.line.end) ? [] : [insertion(step.line.end, comment)];
}
