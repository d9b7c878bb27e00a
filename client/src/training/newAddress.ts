// Follows a text that is given another address. VS Code has an event for a rename, but none for Save As.
import * as vscode from 'vscode';

function hasSameLines(a: vscode.TextDocument, b: vscode.TextDocument): boolean {
  const textOf = (document: vscode.TextDocument): string => document.getText().replaceAll('\r\n', '\n');
  return a.lineCount === b.lineCount && textOf(a) === textOf(b);
}

/** `followed` gives the address of the text to follow, which may change over time. */
export function onNewAddress(
  followed: () => string | undefined,
  listener: (from: string, to: string) => void,
): vscode.Disposable {
  /** Save As first copies the text into the file's document. Formatting may then change it before the save. */
  const copies = new WeakMap<vscode.TextDocument, string>();
  function noteCopy(document: vscode.TextDocument): void {
    const from = followed();
    if (!from?.startsWith('untitled:') || document.isUntitled) return;
    const original = vscode.workspace.textDocuments.find(({ uri }) => uri.toString() === from);
    if (original && hasSameLines(original, document)) copies.set(document, from);
  }

  return vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document }) => noteCopy(document)),
    vscode.workspace.onDidSaveTextDocument((document) => {
      noteCopy(document);
      const from = copies.get(document);
      copies.delete(document);
      if (from && from === followed()) listener(from, document.uri.toString());
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      const from = followed();
      for (const { oldUri, newUri } of files) {
        const old = oldUri.toString();
        // A folder takes its files along.
        if (from && `${from}/`.startsWith(`${old}/`))
          listener(from, newUri.toString() + from.slice(old.length));
      }
    }),
  );
}
