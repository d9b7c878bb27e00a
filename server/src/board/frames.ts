// The requests behind the board: what to draw, where a button leads, and the edit for a board action.
import type { BoardNavigation } from '../../../core/chess/reading/moveList';
import { cursorOnListed, stretchAfterJump } from '../../../core/chess/reading/reader';
import type { Refusal } from '../../../core/language/contract';
import { cursorOn, frameAt, navigate } from '../../../core/language/frame';
import type { Action, Frame } from '../../../core/languages';
import { applyEdits } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { locator } from '../../../core/text/lines';
import { inFileFrom } from '../../../workspace/documents/lines';
import type { Section } from '../../../workspace/documents/section';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import { chessStepAt, editorCursorOf, focusAt, type Focus } from '../lsp/focus';
import type { Server } from '../lsp/server';
import type { DocumentChange, EditorCursor } from '../protocol';
import { continuationAfter, type Continuation } from '../repertoire/transpositions';
import { reviewSummaryAt } from '../review/summary';
import { unknownPosition } from './exports';
import { gameInViewAt } from './reading';
import { asSetUp } from './setUp';

/** While a large file is still being checked, an unread section counts as one game. */
function countGames(sections: readonly Section[]): number {
  return sections.reduce((sum, { content }) => sum + (content.isChecked ? content.report.games : 1), 0);
}

function continuationAt(snapshot: Snapshot, focus: Focus): Continuation | undefined {
  return continuationAfter(snapshot, focus.document, focus.section, chessStepAt(focus));
}

function frameOf(snapshot: Snapshot, focus: Focus): Frame | undefined {
  const { document, section, sectionIndex, cursor } = focus;
  const frame = frameAt(section.text, section.analysis, cursor);
  if (!frame) return undefined;
  const number = countGames(document.sections.slice(0, sectionIndex)) + frame.game.number;
  const message = frame.fault ? undefined : unknownPosition(focus);
  const fault = message ? { message, squares: [] } : frame.fault;
  const continuation = continuationAt(snapshot, focus);
  const branches = continuation ? [continuation.label] : frame.branches;
  return {
    ...frame,
    fault,
    branches,
    game: { number, count: Math.max(number, countGames(document.sections)) },
  };
}

function firstError(section: Section): string | undefined {
  const error = section.content.report.problems.find(({ severity }) => severity === 'error');
  return error && t('Line {0}: {1}', section.inDocument(error.range).start.line + 1, error.message);
}

function destination(
  { document, section, sectionIndex, cursor }: Focus,
  navigation: BoardNavigation,
  isOnMainLine?: boolean,
): EditorCursor | null {
  const near =
    navigation.to === 'listed'
      ? section.chess && cursorOnListed(section.chess, cursor, navigation.key)
      : navigate(section.analysis, cursor, navigation, isOnMainLine);
  if (near) return editorCursorOf(section, near);
  if (navigation.to !== 'nextGame' && navigation.to !== 'previousGame') return null;
  const direction = navigation.to === 'nextGame' ? 1 : -1;
  for (let i = sectionIndex + direction; i >= 0 && i < document.sections.length; i += direction) {
    const { analysis } = document.sections[i];
    const game = analysis.games.at(direction > 0 ? 0 : -1);
    if (game) return editorCursorOf(document.sections[i], cursorOn(analysis, game.start));
  }
  return null;
}

function changeFor({ document, section, step }: Focus, action: Action): DocumentChange | Refusal {
  const change = step && section.analysis.act?.(step, action);
  if (!change) return { refusal: t('There is no game here') };
  if ('refusal' in change) return change;
  const { line, column } = locator(applyEdits(section.text, change.edits))(change.cursor);
  const cursor = inFileFrom(section.start, { line, character: column });
  return {
    version: document.version,
    edits: section.textEdits(change.edits),
    cursor,
    confirm: change.confirm,
  };
}

export function serveBoard(server: Server): void {
  server.answer('scoresheet/frame', 'urgent', (params, { snapshot }) => {
    const focus = focusAt(snapshot, params);
    if (!focus) return null;
    const { document, section, step } = focus;
    const review = reviewSummaryAt(snapshot, focus);
    if (!step) return { version: document.version, review, problem: firstError(section) };
    const frame = frameOf(snapshot, focus);
    const game = gameInViewAt(snapshot, focus);
    return {
      version: document.version,
      frame: frame && params.isSettingUp ? asSetUp(focus, frame) : frame,
      game,
      list: game && section.chess && stretchAfterJump(section.chess, focus.cursor, game, params.held),
      range: section.rangeOf(step.span),
      review,
    };
  });
  server.answer('scoresheet/navigate', 'urgent', (params, { snapshot }) => {
    const focus = focusAt(snapshot, params);
    if (!focus) return null;
    const continuation =
      params.navigation.to === 'next' ? continuationAt(snapshot, focus)?.location : undefined;
    if (continuation?.uri === params.uri) return { position: continuation.range.end };
    if (continuation && params.mayLeaveFile)
      return { uri: continuation.uri, position: continuation.range.end };
    return destination(focus, params.navigation, params.isOnMainLine);
  });
  server.answer('scoresheet/act', 'urgent', (params, { snapshot }) => {
    const focus = focusAt(snapshot, params);
    return focus ? changeFor(focus, params.action) : { refusal: t('There is no game here') };
  });
}
