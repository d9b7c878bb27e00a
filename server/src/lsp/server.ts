// Runs each request as a task, on the snapshot of the moment when it came.
import {
  LSPErrorCodes,
  ResponseError,
  type CancellationToken,
  type RequestType,
} from 'vscode-languageserver';
import type { EngineHost } from '../../../core/chess/engine/program';
import type { DamagedIndex } from '../../../core/database/damagedIndex';
import type { Work } from '../../../core/work/work';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import type { IndexedFile } from '../../../workspace/database/fileIndex';
import type { Patience } from '../../../workspace/database/workspaceIndex';
import type { GameDocument } from '../../../workspace/documents/document';
import type { Section } from '../../../workspace/documents/section';
import type { Priority } from '../../../workspace/scheduling/scheduler';
import { Cancelled, type Task } from '../../../workspace/scheduling/task';
import type { Snapshot } from '../../../workspace/snapshot/snapshot';
import type { SnapshotStore } from '../../../workspace/snapshot/store';
import type { Workspace } from '../../../workspace/workspace';
import type { ServerRequests } from '../protocol';
import type { Client } from './client';

/** All that a handler works with. */
export interface Context {
  readonly snapshot: Snapshot;
  readonly task: Task;
  readonly client: Client;
  readonly engines: EngineHost;
  /** For keeping a result in later snapshots. */
  readonly store: SnapshotStore;
  database(patience: Patience): Promise<WorkspaceDatabase>;
  /** How far each file is read, as of the last `database`. */
  indexedFiles(): readonly IndexedFile[];
}

type Handler<Params, Result> = (params: Params, context: Context) => Result | Promise<Result>;

/** The ways in which requests name their document. */
interface NamesDocument {
  readonly textDocument?: { readonly uri: string };
  readonly uri?: string;
  readonly data?: { readonly uri?: string };
}

export class Server {
  constructor(
    readonly client: Client,
    readonly workspace: Workspace,
    private readonly engines: EngineHost,
  ) {}

  contextFor(task: Task): Context {
    const { store, index } = this.workspace;
    const database = (patience: Patience): Promise<WorkspaceDatabase> => index.database(patience, task);
    const indexedFiles = (): readonly IndexedFile[] => index.files.files;
    const { client, engines } = this;
    return { snapshot: store.current, task, client, engines, store, database, indexedFiles };
  }

  /** A standard request. */
  on<Params, Result, Error>(
    type: RequestType<Params, Result, Error>,
    priority: Priority,
    handler: Handler<Params, NoInfer<Result>>,
  ): void {
    this.register(type.method, priority, handler);
  }

  /** A standard request about a document. It gets null for one that is not open. */
  onDocument<Params extends { textDocument: { uri: string } }, Result, Error>(
    type: RequestType<Params, Result | null, Error>,
    priority: Priority,
    handler: (
      document: GameDocument,
      params: Params,
      context: Context,
    ) => ReturnType<Handler<Params, NoInfer<Result> | null>>,
  ): void {
    this.on(type, priority, (params, context) => {
      const document = context.snapshot.documents.get(params.textDocument.uri);
      return document ? handler(document, params, context) : null;
    });
  }

  /** One of our own. */
  answer<M extends keyof ServerRequests>(
    method: M,
    priority: Priority,
    handler: Handler<ServerRequests[M]['params'], ServerRequests[M]['result']>,
  ): void {
    this.register(method, priority, handler);
  }

  /** A request with the priority `document` is given up when its document changes, since its answer would not fit. */
  private register<Params, Result>(
    method: string,
    priority: Priority,
    handler: Handler<Params, Result>,
  ): void {
    const { scheduler, store, index } = this.workspace;
    this.client.connection.onRequest(method, async (params: Params, token: CancellationToken) => {
      const { textDocument, uri, data } = (params ?? {}) as NamesDocument;
      const document = store.current.documents.get(textDocument?.uri ?? uri ?? data?.uri ?? '');
      const body = (task: Task): Result | Promise<Result> => {
        if (token.isCancellationRequested) task.cancel();
        token.onCancellationRequested(() => task.cancel());
        return handler(params, this.contextFor(task));
      };
      const run = (): Promise<Result> =>
        scheduler.run(priority, body, priority === 'document' ? document : undefined);
      const isDamage = (error: unknown): error is DamagedIndex => index.recoverFrom(error);
      try {
        return await run().catch((error: unknown) => (isDamage(error) ? run() : Promise.reject(error)));
      } catch (error) {
        if (isDamage(error)) throw new ResponseError(LSPErrorCodes.ContentModified, error.message);
        if (!(error instanceof Cancelled)) throw error;
        const code =
          error.reason === 'outdated' ? LSPErrorCodes.ContentModified : LSPErrorCodes.RequestCancelled;
        throw new ResponseError(code, error.message);
      }
    });
  }
}

/** Gathers something from every section of a document, in slices. */
export async function fromEverySection<T>(
  { sections }: GameDocument,
  { task }: Context,
  gather: (section: Section, index: number) => readonly T[],
): Promise<T[]> {
  function* all(): Work<T[]> {
    const found: T[] = [];
    for (const [index, section] of sections.entries()) {
      for (const each of gather(section, index)) found.push(each);
      yield;
    }
    return found;
  }
  return task.run(all());
}
