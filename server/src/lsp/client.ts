// The editor at the other end: what it can do, and what can be asked of it or told to it.
import {
  MessageType,
  ShowMessageNotification,
  type ClientCapabilities,
  type Connection,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { GameDocument } from '../../../workspace/documents/document';
import { SETTINGS_SECTION } from '../../../workspace/snapshot/settings';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import type { ClientRequests, InitializationOptions, Notifications } from '../protocol';

export class Client {
  /** These are set by `initialize`. */
  capabilities: ClientCapabilities = {};
  options: InitializationOptions = {};
  initialFolders: string[] = [];
  /** The last that it sent unasked. */
  pushedSettings: unknown;

  constructor(readonly connection: Connection) {}

  /** Our own client draws the board, can show a game alone, and answers our own requests. */
  get isOurs(): boolean {
    return this.options.preview === true;
  }

  /** For one document, or else for the workspace. */
  async settings(scopeUri?: string): Promise<unknown> {
    const item = { scopeUri, section: SETTINGS_SECTION };
    const asked: unknown =
      this.capabilities.workspace?.configuration && (await this.connection.workspace.getConfiguration(item));
    return asked || (this.pushedSettings ?? this.options.settings);
  }

  async folders(): Promise<string[]> {
    const current =
      this.capabilities.workspace?.workspaceFolders &&
      (await this.connection.workspace.getWorkspaceFolders());
    return current ? current.map(({ uri }) => uri) : this.initialFolders;
  }

  ask<M extends keyof ClientRequests>(
    method: M,
    params: ClientRequests[M]['params'],
  ): Promise<ClientRequests[M]['result']> {
    return this.connection.sendRequest(method, params);
  }

  notify<M extends keyof Notifications>(method: M, params: Notifications[M]): void {
    if (this.isOurs) void this.connection.sendNotification(method, params);
  }

  /** Says that requests now answer for this version, and for all that is kept with it. */
  sendStatus({ uri, version, language, sections }: GameDocument): void {
    const rules = language.splitter ? undefined : sections[0].chess?.rules;
    this.notify('scoresheet/status', { uri, version, rules });
  }

  /** A message that needs no answer. An editor may turn `[text](address)` into a link, and a message may quote a file. */
  tell(kind: 'information' | 'warning', text: string): void {
    const type = kind === 'warning' ? MessageType.Warning : MessageType.Info;
    void this.connection.sendNotification(ShowMessageNotification.type, {
      type,
      message: text.replaceAll('](', '] ('),
    });
  }

  refreshHints(): void {
    if (this.capabilities.workspace?.inlayHint?.refreshSupport)
      this.connection.languages.inlayHint.refresh().catch(() => undefined);
  }

  /** Names the snapshot's versions where the client can check them, so a late edit is refused. A closed file has none. */
  workspaceEdit({ documents }: Snapshot, editsByUri: Iterable<readonly [string, TextEdit[]]>): WorkspaceEdit {
    if (!this.capabilities.workspace?.workspaceEdit?.documentChanges)
      return { changes: Object.fromEntries(editsByUri) };
    return {
      documentChanges: [...editsByUri].map(([uri, edits]) => ({
        textDocument: { uri, version: documents.get(uri)?.version ?? null },
        edits,
      })),
    };
  }
}
