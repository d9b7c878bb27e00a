// Tells the server of the Markdown files that have a chess fence. The language client would tell it of every one,
// and would offer all our features in them.
import * as vscode from 'vscode';
import type { Connection } from '../connection';
import { hasChessFence, onMarkdownEdited } from './fences';

export function syncMarkdown(connection: Connection): vscode.Disposable[] {
  const { client } = connection;
  const shared = new Set<vscode.TextDocument>();
  // The client shows its own message if the server fails.
  const tell = (method: string, params: object): void =>
    void client.sendNotification(`textDocument/${method}`, params).catch(() => undefined);
  const uriOf = ({ uri }: vscode.TextDocument): string => client.code2ProtocolConverter.asUri(uri);

  function share(document: vscode.TextDocument): void {
    if (!hasChessFence(document)) return withdraw(document);
    const { version, languageId } = document;
    const text = document.getText();
    const textDocument = { uri: uriOf(document), version };
    // Once it runs, it is told of all that are open.
    if (!client.isRunning()) return void connection.start().catch(() => undefined);
    if (shared.has(document)) tell('didChange', { textDocument, contentChanges: [{ text }] });
    else tell('didOpen', { textDocument: { ...textDocument, languageId, text } });
    shared.add(document);
  }

  function withdraw(document: vscode.TextDocument): void {
    if (shared.delete(document)) tell('didClose', { textDocument: { uri: uriOf(document) } });
  }

  vscode.workspace.textDocuments.forEach(share);
  return [
    vscode.workspace.onDidOpenTextDocument(share),
    vscode.workspace.onDidCloseTextDocument(withdraw),
    onMarkdownEdited(share),
    // A server that was started again knows nothing.
    client.onDidChangeState(() => {
      shared.clear();
      if (client.isRunning()) vscode.workspace.textDocuments.forEach(share);
    }),
  ];
}
