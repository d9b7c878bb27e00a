// While a file has unsaved changes, its games go into that text. A write to the disk would put the two in conflict.
import * as vscode from 'vscode';
import type { UnsavedText } from '../../../node/fetch/types';

export function unsavedText(uri: vscode.Uri): UnsavedText | undefined {
  const document = vscode.workspace.textDocuments.find((each) => each.uri.toString() === uri.toString());
  if (!document?.isDirty) return undefined;
  const { version } = document;
  return {
    version: String(version),
    text: () => document.getText(),
    async edit(edits) {
      if (document.version !== version || document.isClosed) return false;
      const change = new vscode.WorkspaceEdit();
      for (const { start, end, text } of edits)
        change.replace(uri, new vscode.Range(document.positionAt(start), document.positionAt(end)), text);
      return vscode.workspace.applyEdit(change);
    },
  };
}
