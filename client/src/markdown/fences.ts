// Tells cheaply which Markdown files may hold chess.
import * as vscode from 'vscode';

/** A quick first test: the server decides what is a fence. */
const MAY_HAVE_CHESS = /(?:```|~~~)[ \t]*(?:chess|pgn|fen)(?!\S)/i;
/** The whole text is searched, so not at every key. */
const QUIET_MILLISECONDS = 200;

export function hasChessFence(document: vscode.TextDocument): boolean {
  return document.languageId === 'markdown' && MAY_HAVE_CHESS.test(document.getText());
}

/** Calls the listener after a pause in typing. */
export function onMarkdownEdited(listener: (document: vscode.TextDocument) => unknown): vscode.Disposable {
  const timers = new Map<vscode.TextDocument, ReturnType<typeof setTimeout>>();
  const tell = (document: vscode.TextDocument): void => {
    timers.delete(document);
    if (!document.isClosed) listener(document);
  };
  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
      if (document.languageId !== 'markdown' || contentChanges.length === 0) return;
      clearTimeout(timers.get(document));
      timers.set(document, setTimeout(tell, QUIET_MILLISECONDS, document));
    }),
    { dispose: () => timers.forEach(clearTimeout) },
  );
}
