import * as vscode from 'vscode';
import type { BaseLanguageClient, LanguageClientOptions, Middleware } from 'vscode-languageclient';
import type {
  ClientRequests,
  InitializationOptions,
  Notifications,
  ServerRequests,
} from '../../server/src/protocol';
import { LANGUAGE_IDS } from './languages';

export type ClientFactory = (options: LanguageClientOptions) => BaseLanguageClient;

function initializationOptions(): InitializationOptions {
  const settings: unknown = JSON.parse(JSON.stringify(vscode.workspace.getConfiguration('scoresheet')));
  return { preview: true, messages: vscode.l10n.bundle, settings };
}

/** The language server, with our own requests typed. It starts when it is first needed. */
export class Connection {
  readonly client: BaseLanguageClient;
  private started?: Promise<void>;
  private readonly emitters = new Map<string, vscode.EventEmitter<never>>();

  constructor(createClient: ClientFactory, middleware: Middleware) {
    const documentSelector = LANGUAGE_IDS.map((language) => ({ language }));
    this.client = createClient({ documentSelector, initializationOptions, middleware });
  }

  start(): Promise<void> {
    return (this.started ??= this.client.start());
  }

  async stop(): Promise<void> {
    if (this.client.isRunning()) await this.client.stop();
  }

  async request<M extends keyof ServerRequests>(
    method: M,
    params: ServerRequests[M]['params'],
    token?: vscode.CancellationToken,
  ): Promise<ServerRequests[M]['result']> {
    await this.start();
    return token ? this.client.sendRequest(method, params, token) : this.client.sendRequest(method, params);
  }

  answer<M extends keyof ClientRequests>(
    method: M,
    handler: (params: ClientRequests[M]['params']) => Promise<ClientRequests[M]['result']>,
  ): vscode.Disposable {
    return this.client.onRequest<unknown, unknown>(method, handler);
  }

  /** Unlike the client's own, takes any number of listeners. */
  on<M extends keyof Notifications>(
    method: M,
    listener: (params: Notifications[M]) => void,
  ): vscode.Disposable {
    let emitter = this.emitters.get(method);
    if (!emitter) {
      const created = (emitter = new vscode.EventEmitter());
      this.emitters.set(method, created);
      this.client.onNotification(method, (params) => created.fire(params as never));
    }
    return emitter.event(listener);
  }
}
