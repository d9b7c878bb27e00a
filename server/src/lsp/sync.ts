// Turns the client's notifications into changes of the snapshot.
import { DidChangeConfigurationNotification } from 'vscode-languageserver';
import { languageOfPath, languageWithId } from '../../../core/languages';
import { applyChanges } from '../../../workspace/documents/changes';
import { GameDocument } from '../../../workspace/documents/document';
import { SETTINGS_SECTION, isSameOptions, optionsFrom } from '../../../workspace/snapshot/settings';
import type { Server } from './server';

export function syncDocuments({ client, workspace }: Server): void {
  const { connection } = client;
  const { store, scheduler } = workspace;

  /** Settings can differ from folder to folder, so each document has its own. */
  function askForOptions({ uri }: GameDocument): void {
    void scheduler.start('urgent', async () => {
      const options = optionsFrom(await client.settings(uri));
      const document = store.current.documents.get(uri);
      if (!document || isSameOptions(options, document.options)) return;
      store.setDocument(uri, document.withOptions(options));
      client.refreshHints();
    });
  }

  connection.onInitialized(() => {
    store.configure(client.settings());
    if (!client.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) return;
    void connection.client.register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION });
  });

  connection.onDidChangeConfiguration(({ settings }) => {
    client.pushedSettings =
      (settings as Record<string, unknown> | null)?.[SETTINGS_SECTION] ?? client.pushedSettings;
    store.configure(client.settings());
    store.current.documents.forEach(askForOptions);
  });

  connection.onDidChangeWatchedFiles(() => workspace.index.noteFilesChanged());

  connection.onDidOpenTextDocument(({ textDocument: { uri, version, languageId, text } }) => {
    const language = languageWithId(languageId) ?? languageOfPath(uri);
    if (language) {
      const options = optionsFrom(client.pushedSettings ?? client.options.settings);
      const document = GameDocument.open(uri, version, language, options, text);
      store.setDocument(uri, document);
      askForOptions(document);
    } else if (languageId === 'markdown') {
      store.setMarkdown(uri, { uri, version, text });
    }
  });

  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
    const document = store.current.documents.get(uri);
    const markdown = store.current.markdown.get(uri);
    if (document) {
      scheduler.noteKeystroke();
      store.setDocument(uri, document.changed(version, contentChanges));
    } else if (markdown) {
      store.setMarkdown(uri, { uri, version, text: applyChanges(markdown.text, contentChanges) });
    }
  });

  connection.onDidCloseTextDocument(({ textDocument: { uri } }) => {
    if (store.current.documents.has(uri)) store.setDocument(uri, undefined);
    else store.setMarkdown(uri, undefined);
  });
}
