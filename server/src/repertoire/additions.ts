// The quick fixes of the repertoire checks, which all write a move into chapters, open or not.
import { LRUCache } from 'vscode-jsonrpc';
import type { TextEdit } from 'vscode-languageserver';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import type { Move } from '../../../core/chess/rules/move';
import { writeUci } from '../../../core/chess/rules/uci';
import type { Change, Refusal } from '../../../core/language/contract';
import { ROOT } from '../../../core/repertoire/chapter';
import type { MoveAddition } from '../../../core/repertoire/checks';
import type { ChapterPlace } from '../../../core/repertoire/places';
import { applyEdits } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { locator } from '../../../core/text/lines';
import { inFileFrom } from '../../../workspace/documents/lines';
import type { Context } from '../lsp/server';
import { isEditWithheld } from '../problems/undecodedText';
import type { AddMoveCommand } from '../protocol/repertoire';
import type { ChapterSource } from './chapters';
import type { RepertoireSet } from './repertoireSet';
import { readRepertoires } from './repertoires';

export const ADD_MOVE: AddMoveCommand = 'scoresheet.addPreparedMove';
/** Spelling an edit in a long chapter is slow, so a fix is only a number until it is chosen. */
const offered = new LRUCache<number, MoveAddition>(4096);
let lastNumber = 0;
let isWriting = false;

export function offer(addition: MoveAddition): number {
  offered.set(++lastNumber, addition);
  return lastNumber;
}

function changeAt(
  repertoireSet: RepertoireSet,
  place: ChapterPlace,
  move: Move,
): (Change & { source: ChapterSource }) | Refusal {
  const { chapter, node } = place;
  const { source } = repertoireSet.ownerOf(place);
  const analysis = pgnLanguage.analyze(source.text, {});
  const step = analysis.stepAt(chapter.spanOf(node).end);
  const action = { kind: 'move', move: writeUci(chapter.positionAfter(node), move) } as const;
  const change = analysis.act?.(node === ROOT ? step.seek(0) : step, action) ?? { edits: [], cursor: 0 };
  return 'refusal' in change ? change : { ...change, source };
}

/** Resolves to the reason, if nothing was written. A single new move is shown, ready for its answer. */
async function write(addition: MoveAddition | undefined, context: Context): Promise<string | undefined> {
  const { connection, capabilities } = context.client;
  const database = await context.database('brief');
  const { snapshot } = database;
  const repertoireSet = await readRepertoires(database, context);
  if (!addition?.places.every((place) => repertoireSet.has(place)))
    return t('The text has changed meanwhile, so nothing was written');
  const changes: Record<string, TextEdit[]> = {};
  let cursor;
  for (const place of addition.places) {
    const change = changeAt(repertoireSet, place, addition.move);
    if ('refusal' in change) return `${repertoireSet.ownerOf(place).title}: ${change.refusal}`;
    const { source, edits } = change;
    const document = snapshot.documents.get(source.uri);
    if (document && isEditWithheld(document, context)) return undefined;
    if (!source.isEditable) return t('The file could not be edited');
    (changes[source.uri] ??= []).push(
      ...edits.map((edit) => ({ range: source.rangeOf(edit), newText: edit.text })),
    );
    const { line, column } = locator(applyEdits(source.text, edits))(change.cursor);
    cursor = { uri: source.uri, position: inFileFrom(source.start, { line, character: column }) };
  }
  const { applied } = await connection.workspace.applyEdit({
    label: addition.title,
    edit: context.client.workspaceEdit(snapshot, Object.entries(changes)),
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

export async function addOfferedMove(number: unknown, context: Context): Promise<void> {
  // A second click must not write it twice.
  if (isWriting) return;
  isWriting = true;
  const refusal = await write(offered.get(Number(number)), context).finally(() => (isWriting = false));
  if (refusal) context.client.tell('warning', refusal);
}
