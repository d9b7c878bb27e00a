// The quick fixes of the repertoire checks, which all write a move into chapters, open or not.
import { CodeActionKind, type CodeAction, type CodeActionParams } from 'vscode-languageserver';
import type { TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import type { Move } from '../../../core/chess/rules/move';
import { writeUci } from '../../../core/chess/rules/uci';
import { finished } from '../../../core/database/work';
import type { Change, Refusal } from '../../../core/language/contract';
import { ROOT } from '../../../core/repertoire/chapter';
import type { MoveAddition } from '../../../core/repertoire/checks';
import type { ChapterPlace } from '../../../core/repertoire/places';
import { applyEdits } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { locator } from '../../../core/text/lines';
import { overlaps } from '../document/changes';
import type { GameDocument } from '../document/document';
import { versionedEdit } from '../document/workspaceEdit';
import { needsLeaveToEdit, sayEditWithheld } from '../features/undecodedText';
import type { Session } from '../session';
import type { ChapterSource } from './chapters';
import { findingsIn } from './findings';
import type { Library } from './library';
import type { AddMoveCommand } from './protocol';

export const ADD_MOVE: AddMoveCommand = 'scoresheet.addPreparedMove';
const MOST_FINDINGS_OFFERED = 8;
/** An editor may ask again while it still shows an earlier answer. */
const MOST_KEPT = 4096;

/** Spelling an edit in a long chapter is slow, so a fix is only a number until it is chosen. */
const offered = new Map<number, MoveAddition>();
let lastNumber = 0;
let isWriting = false;

export function offer(addition: MoveAddition): number {
  offered.set(++lastNumber, addition);
  offered.delete(lastNumber - MOST_KEPT);
  return lastNumber;
}

export function repertoireActions(
  session: Session,
  document: GameDocument,
  params: CodeActionParams,
): CodeAction[] {
  const found = finished(findingsIn(session, document));
  const touched = found?.findings.filter(({ range }) => overlaps(range(), params.range)) ?? [];
  return touched.slice(0, MOST_FINDINGS_OFFERED).flatMap(({ code, range, details }) => {
    const diagnostics = params.context.diagnostics.filter(
      (each) => each.code === code && overlaps(each.range, range()),
    );
    const editable = details().additions.filter(({ places }) =>
      places.every((place) => found?.library.ownerOf(place).source.isEditable),
    );
    return editable.map((addition) => ({
      title: addition.title,
      kind: CodeActionKind.QuickFix,
      diagnostics,
      command: { title: addition.title, command: ADD_MOVE, arguments: [offer(addition)] },
    }));
  });
}

function changeAt(
  library: Library,
  place: ChapterPlace,
  move: Move,
): (Change & { source: ChapterSource }) | Refusal {
  const { chapter, node } = place;
  const { source } = library.ownerOf(place);
  const analysis = pgnLanguage.analyze(source.text, {});
  const step = analysis.stepAt(chapter.spanOf(node).end);
  const action = { kind: 'move', move: writeUci(chapter.positionAfter(node), move) } as const;
  const change = analysis.act?.(node === ROOT ? step.seek(0) : step, action) ?? { edits: [], cursor: 0 };
  return 'refusal' in change ? change : { ...change, source };
}

function editOf({ capabilities, documents }: Session, changes: Record<string, TextEdit[]>): WorkspaceEdit {
  return versionedEdit(capabilities, Object.entries(changes), (uri) => documents.get(uri)?.version);
}

/** Resolves to the reason, if nothing was written. A single new move is shown, ready for its answer. */
async function write(session: Session, addition: MoveAddition | undefined): Promise<string | undefined> {
  const { connection, documents, repertoires, capabilities } = session;
  const library = await repertoires.latest();
  if (!addition?.places.every((place) => library.has(place)))
    return t('The text has changed meanwhile, so nothing was written');
  const changes: Record<string, TextEdit[]> = {};
  let cursor;
  for (const place of addition.places) {
    const change = changeAt(library, place, addition.move);
    if ('refusal' in change) return `${library.ownerOf(place).title}: ${change.refusal}`;
    const { source, edits } = change;
    const document = documents.get(source.uri);
    if (document && needsLeaveToEdit(document)) return void sayEditWithheld(session, document);
    if (!source.isEditable) return t('The file could not be edited');
    (changes[source.uri] ??= []).push(
      ...edits.map((edit) => ({ range: source.rangeOf(edit), newText: edit.text })),
    );
    const { line, column } = locator(applyEdits(source.text, edits))(change.cursor);
    cursor = { uri: source.uri, position: source.inFile({ line, character: column }) };
  }
  const { applied } = await connection.workspace.applyEdit({
    label: addition.title,
    edit: editOf(session, changes),
  });
  if (!applied) return t('The file could not be edited');
  if (cursor && addition.places.length === 1 && capabilities.window?.showDocument?.support) {
    const { uri, position } = cursor;
    await connection.window.showDocument({
      uri,
      takeFocus: true,
      selection: { start: position, end: position },
    });
  }
  return undefined;
}

export async function addOfferedMove(session: Session, number: unknown): Promise<void> {
  // A second click must not write it twice.
  if (isWriting) return;
  isWriting = true;
  const refusal = await write(session, offered.get(Number(number))).finally(() => (isWriting = false));
  if (refusal) session.tell('warning', refusal);
}
