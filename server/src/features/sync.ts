// Keeps the open documents and their settings as the client has them.
import { DidChangeConfigurationNotification } from 'vscode-languageserver';
import { languageOfPath, languageWithId } from '../../../core/languages';
import { GameDocument } from '../document/document';
import { MarkdownDocuments } from '../markdown/markdownDocuments';
import type { Session } from '../session';
import { SETTINGS_SECTION, isSameOptions, optionsFrom } from '../settings';
import { noteKeystroke } from '../slices';
import { noteRereading } from './undecodedText';

export function syncDocuments(session: Session): void {
  const { connection, documents } = session;
  const markdown = new MarkdownDocuments(connection);

  async function applySettings(document: GameDocument): Promise<void> {
    const options = optionsFrom(await session.settings(document.uri));
    if (document.isClosed || isSameOptions(options, document.options)) return;
    document.configure(options);
    session.changed.fire(document);
    session.refreshHints();
  }

  function refreshSettings(document: GameDocument): void {
    applySettings(document).catch((error) => connection.console.warn(`Settings not read: ${String(error)}`));
  }

  connection.onInitialized(() => {
    if (!session.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) return;
    void connection.client.register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION });
  });

  connection.onDidChangeConfiguration(({ settings }) => {
    session.pushedSettings =
      (settings as Record<string, unknown> | null)?.[SETTINGS_SECTION] ?? session.pushedSettings;
    session.settingsChanged.fire();
    documents.forEach(refreshSettings);
  });

  connection.onDidOpenTextDocument(({ textDocument: { uri, version, languageId, text } }) => {
    const language = languageWithId(languageId) ?? languageOfPath(uri);
    if (!language) return markdown.open({ uri, version, languageId, text });
    const options = optionsFrom(session.pushedSettings ?? session.options.settings);
    const document = new GameDocument(uri, version, language, options, text);
    noteRereading(session, document);
    documents.get(uri)?.close();
    documents.set(uri, document);
    session.opened.fire(document);
    session.changed.fire(document);
    refreshSettings(document);
  });

  connection.onDidChangeTextDocument(({ textDocument, contentChanges }) => {
    const document = documents.get(textDocument.uri);
    if (!document) return markdown.change({ textDocument, contentChanges });
    noteKeystroke();
    document.change(contentChanges);
    document.version = textDocument.version;
    session.changed.fire(document);
  });

  connection.onDidCloseTextDocument(({ textDocument }) => {
    const document = documents.get(textDocument.uri);
    if (!document) return markdown.close(textDocument.uri);
    documents.delete(document.uri);
    document.close();
    session.closed.fire(document);
  });
}
