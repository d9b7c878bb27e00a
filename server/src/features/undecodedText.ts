// An editor shows bytes that it could not decode as U+FFFD, and saves that in their place.
// Such a document gets a warning, and no edit from us until the user allows it.
// Our own client rereads such a file by itself, so what it still shows as U+FFFD is in the file, and safe to save.
import { CodeActionKind, DiagnosticSeverity, type CodeAction, type Diagnostic } from 'vscode-languageserver';
import { t } from '../../../core/text/l10n';
import type { GameDocument } from '../document/document';
import { oncePerSection } from '../document/perSection';
import type { Session } from '../session';

export const UNDECODED_TEXT = 'undecoded-text';
export const ALLOW_EDITS = 'scoresheet.allowEdits';
const REPLACEMENT = '\ufffd';

const allowed = new WeakSet<GameDocument>();
const reread = new WeakSet<GameDocument>();

export function noteRereading({ options }: Session, document: GameDocument): void {
  if (options.preview) reread.add(document);
}

const undecodedIn = oncePerSection((section) => {
  const { text } = section;
  const first = text.indexOf(REPLACEMENT);
  if (first < 0) return undefined;
  let count = 0;
  for (let at = first; at >= 0; at = text.indexOf(REPLACEMENT, at + 1)) count++;
  return { count, first: section.localPositionAt(first) };
});

/** One for the whole document, on the first such character. */
export function undecodedTextWarning(document: GameDocument): Diagnostic | undefined {
  const { sections } = document;
  const section = sections.find(undecodedIn);
  const first = section && undecodedIn(section)?.first;
  if (!first) return undefined;
  const start = section.inDocument(first);
  const count = sections.reduce((sum, each) => sum + (undecodedIn(each)?.count ?? 0), 0);
  return {
    range: { start, end: { line: start.line, character: start.character + 1 } },
    severity: DiagnosticSeverity.Warning,
    code: UNDECODED_TEXT,
    message: reread.has(document)
      ? t('This character stands for a letter that was lost earlier ({0} in the file). Retype it.', count)
      : t(
          'The editor could not decode this character ({0} in the file). Saving will destroy the original letters: reopen the file in its own encoding first.',
          count,
        ),
  };
}

export function needsLeaveToEdit(document: GameDocument): boolean {
  return !reread.has(document) && !allowed.has(document) && document.sections.some(undecodedIn);
}

/** For a request that cannot wait for an answer, since it may be part of a save. */
export function sayEditWithheld(session: Session, document: GameDocument): void {
  const message = t(
    'Nothing was changed: saving this file would destroy letters that the editor could not decode.',
  );
  void session.connection.window.showWarningMessage(message, { title: t('Allow Edits') }).then(
    (choice) => choice && allowed.add(document),
    // A client that cannot ask still has the quick fix.
    () => undefined,
  );
}

export function undecodedTextActions(document: GameDocument, diagnostics: Diagnostic[]): CodeAction[] {
  const title = t('Allow edits, though saving destroys the undecoded letters');
  const command = { title, command: ALLOW_EDITS, arguments: [document.uri] };
  return needsLeaveToEdit(document) ? [{ title, kind: CodeActionKind.QuickFix, diagnostics, command }] : [];
}

export function allowEdits({ documents }: Session, uri: unknown): void {
  const document = documents.get(String(uri));
  if (document) allowed.add(document);
}
