// An editor shows bytes that it could not decode as U+FFFD, and saves that in their place.
// Such a document gets a warning, and no edit from us until the user allows it.
// Our own client rereads such a file by itself, so what it still shows as U+FFFD is in the file, and safe to save.
import { CodeActionKind, type CodeAction, type Diagnostic } from 'vscode-languageserver';
import { t } from '../../../core/text/l10n';
import { finished } from '../../../core/work/work';
import type { GameDocument } from '../../../workspace/documents/document';
import { perSection } from '../../../workspace/documents/perSection';
import { Stored } from '../../../workspace/snapshot/snapshot';
import type { DiagnosticSource } from '../lsp/findings';
import type { Context } from '../lsp/server';

export const UNDECODED_TEXT = 'undecoded-text';
export const ALLOW_EDITS = 'scoresheet.allowEdits';
const REPLACEMENT = '\ufffd';

const ARE_EDITS_ALLOWED = new Stored(false);

const undecodedIn = perSection(({ text }) => {
  const first = text.indexOf(REPLACEMENT);
  if (first < 0) return [];
  let count = 0;
  for (let at = first; at >= 0; at = text.indexOf(REPLACEMENT, at + 1)) count++;
  return [{ first, count }];
});

/** One warning for the whole document, on the first such character. */
export const undecodedText: DiagnosticSource = {
  *find(document, _snapshot, client) {
    const found = yield* undecodedIn(document);
    if (found.length === 0) return [];
    const [{ section, items }] = found;
    const range = section.rangeOf({ start: items[0].first, end: items[0].first + 1 });
    const count = found.reduce((sum, each) => sum + each.items[0].count, 0);
    const message = client.isOurs
      ? t('This character stands for a letter that was lost earlier ({0} in the file). Retype it.', count)
      : t(
          'The editor could not decode this character ({0} in the file). Saving will destroy the original letters: reopen the file in its own encoding first.',
          count,
        );
    return [{ range, severity: 'warning', code: UNDECODED_TEXT, message }];
  },
};

export function needsLeaveToEdit(document: GameDocument, { client, snapshot }: Context): boolean {
  if (client.isOurs || ARE_EDITS_ALLOWED.in(snapshot, document)) return false;
  return finished(undecodedIn(document)).length > 0;
}

/** If so, it tells the user. It waits for no answer, since the request may be part of a save. */
export function isEditWithheld(document: GameDocument, context: Context): boolean {
  if (!needsLeaveToEdit(document, context)) return false;
  const message = t(
    'Nothing was changed: saving this file would destroy letters that the editor could not decode.',
  );
  void context.client.connection.window.showWarningMessage(message, { title: t('Allow Edits') }).then(
    (choice) => choice && allowEdits(document.uri, context),
    // A client that cannot ask still has the quick fix.
    () => undefined,
  );
  return true;
}

export function allowEditsAction({ uri }: GameDocument, diagnostics: Diagnostic[]): CodeAction {
  const title = t('Allow edits, though saving destroys the undecoded letters');
  const command = { title, command: ALLOW_EDITS, arguments: [uri] };
  return { title, kind: CodeActionKind.QuickFix, diagnostics, command };
}

export function allowEdits(uri: unknown, { snapshot, store }: Context): void {
  const document = snapshot.documents.get(String(uri));
  if (document) store.set(ARE_EDITS_ALLOWED, () => true, document);
}
