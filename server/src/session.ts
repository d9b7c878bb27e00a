import { Emitter, MessageType, ShowMessageNotification } from 'vscode-languageserver';
import type { ClientCapabilities, Connection, Position } from 'vscode-languageserver';
import type { CancellationToken, CodeAction, CodeActionParams, Diagnostic } from 'vscode-languageserver';
import { Copies } from './copies/search';
import { Database } from './database/database';
import type { GameDocument, Spot } from './document/document';
import { focusAt, type Focus } from './document/focus';
import type {
  ClientRequests,
  InitializationOptions,
  Notifications,
  CursorParams,
  Requests,
} from './protocol';
import { Repertoires } from './repertoire/repertoires';
import { SETTINGS_SECTION } from './settings';
import type { Shelf } from './shelves/shelf';
import type { ReviewSummary } from './study/protocol';

export interface DocumentPosition {
  readonly textDocument: { readonly uri: string };
  readonly position: Position;
}

/** What a review adds to the other features. */
export interface Study {
  diagnostics(document: GameDocument): Diagnostic[];
  actions(document: GameDocument, params: CodeActionParams): CodeAction[];
  summary(focus: Focus): ReviewSummary | undefined;
}

/** What every feature shares: the connection, what the client can do, and its open documents. */
export class Session {
  readonly documents = new Map<string, GameDocument>();
  /** A document was opened, edited or given other settings. */
  readonly changed = new Emitter<GameDocument>();
  readonly opened = new Emitter<GameDocument>();
  readonly closed = new Emitter<GameDocument>();
  readonly settingsChanged = new Emitter<void>();
  readonly database: Database;
  readonly repertoires: Repertoires;
  readonly copies: Copies;
  /** The last that the client sent unasked. */
  pushedSettings: unknown;
  /** Only where an engine can run. */
  study?: Study;
  initialFolders: string[] = [];
  capabilities: ClientCapabilities = {};
  options: InitializationOptions = {};

  constructor(
    readonly connection: Connection,
    shelfFor: (session: Session) => Shelf,
  ) {
    this.database = new Database(this, shelfFor(this));
    this.repertoires = new Repertoires(this);
    this.copies = new Copies(this.changed, (error) => connection.console.error(String(error)));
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

  /** Only our own client answers. */
  ask<M extends keyof ClientRequests>(
    method: M,
    params: ClientRequests[M]['params'],
  ): Promise<ClientRequests[M]['result']> {
    return this.connection.sendRequest(method, params);
  }

  async deletedAmong(uris: readonly string[]): Promise<readonly string[]> {
    if (!this.options.preview || uris.length === 0) return [];
    return (await this.ask('scoresheet/deletedFiles', { uris }).catch(() => null)) ?? [];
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

  spotAt({ textDocument, position }: DocumentPosition): Spot | undefined {
    return this.documents.get(textDocument.uri)?.spotAt(position);
  }

  focusAt(params: CursorParams): Focus | undefined {
    const document = this.documents.get(params.uri);
    return document && focusAt(document, params);
  }

  answer<M extends keyof Requests>(
    method: M,
    handler: (
      params: Requests[M]['params'],
      token: CancellationToken,
    ) => Requests[M]['result'] | Promise<Requests[M]['result']>,
  ): void {
    this.connection.onRequest<unknown, unknown>(method, handler);
  }

  /** Only a client that asked for them gets our own notifications. */
  notify<M extends keyof Notifications>(method: M, params: Notifications[M]): void {
    if (this.options.preview) void this.connection.sendNotification(method, params);
  }
}
