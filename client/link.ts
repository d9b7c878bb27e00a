// JSON-RPC between a page and its host, over postMessage. Each side sees the other as an object with methods:
// the page's calls are requests, and the host's are notifications.
import {
  AbstractMessageReader,
  AbstractMessageWriter,
  CancellationTokenSource,
  Emitter,
  ProgressType,
  createMessageConnection,
  type CancellationToken,
  type Disposable,
  type Message,
  type MessageConnection,
} from 'vscode-jsonrpc';
import type { Subscriber } from './messages';

/**
 * VS Code destroys a hidden page and loads a new one, whose request ids start again. So every message names its
 * page. A page announces itself by an envelope with no message.
 */
export interface Envelope {
  readonly page: number;
  readonly message?: Message;
}

/** One end of the channel. A `vscode.Webview` is one. */
export interface Port {
  postMessage(envelope: Envelope): unknown;
  onDidReceiveMessage(listener: (envelope: Envelope) => void): Disposable;
}

interface CallParams {
  readonly argument?: object;
  /** The token under which a subscription's values come back. */
  readonly progress?: number;
}

type MethodTable = Record<string, (argument?: object, subscriber?: Subscriber<unknown>) => unknown>;

const SUBSCRIPTION = new ProgressType<unknown>();

class PostedConnection {
  readonly rpc: MessageConnection;
  readonly incoming: Emitter<Message> = new Emitter();

  constructor(
    readonly page: number,
    post: (envelope: Envelope) => unknown,
  ) {
    const listen = this.incoming.event;
    this.rpc = createMessageConnection(
      new (class extends AbstractMessageReader {
        listen = listen;
      })(),
      new (class extends AbstractMessageWriter {
        write = async (message: Message): Promise<void> => void post({ page, message });
        end = (): void => this.dispose();
      })(),
      // With no logger, the library would swallow an exception in a handler.
      console,
    );
    this.rpc.listen();
  }

  receive({ page, message }: Envelope): void {
    if (page === this.page && message) this.incoming.fire(message);
  }
}

function proxyOf<Remote>(methodNamed: (name: string) => MethodTable[string]): Remote {
  return new Proxy({}, { get: (_, name: string) => methodNamed(name) }) as Remote;
}

/** The page's end. `build` makes the page from its host, and gives the methods that the host may call. */
export function connectToHost<Host, Page extends object>(port: Port, build: (host: Host) => Page): void {
  const connection = new PostedConnection(Math.random(), (envelope) => port.postMessage(envelope));
  const { rpc } = connection;
  let subscriptions = 0;

  async function subscribe(name: string, params: CallParams, subscriber: Subscriber<unknown>): Promise<void> {
    const progress = ++subscriptions;
    const cancellation = new CancellationTokenSource();
    const values = rpc.onProgress(SUBSCRIPTION, progress, (value) => subscriber.next(value));
    subscriber.signal.addEventListener('abort', () => {
      values.dispose();
      cancellation.cancel();
    });
    await rpc.sendRequest(name, { ...params, progress }, cancellation.token).finally(() => values.dispose());
  }

  port.onDidReceiveMessage((envelope) => connection.receive(envelope));
  port.postMessage({ page: connection.page });
  const host = proxyOf<Host>(
    (name) => (argument, subscriber) =>
      subscriber ? subscribe(name, { argument }, subscriber) : rpc.sendRequest(name, { argument }),
  );
  const methods = build(host) as MethodTable;
  rpc.onNotification((name, params) => void methods[name]((params as CallParams).argument));
}

/** The host's end. It talks to whichever page was loaded last. */
export class PageLink<Host extends object, Page> implements Disposable {
  /** A call is dropped while no page is loaded. */
  readonly page: Page = proxyOf(
    (name) => (argument) => void this.connection?.rpc.sendNotification(name, { argument }),
  );
  private connection?: PostedConnection;
  private readonly running = new Set<AbortController>();
  private readonly listener: Disposable;

  constructor(
    private readonly port: Port,
    private readonly methods: Host,
    private readonly onPageLoaded: () => void,
  ) {
    this.listener = port.onDidReceiveMessage((envelope) =>
      envelope.message ? this.connection?.receive(envelope) : this.connect(envelope.page),
    );
  }

  /** Resolves once each call that has arrived has started. The library starts one for each turn of the event loop. */
  async callsStarted(): Promise<void> {
    const { connection } = this;
    if (!connection) return;
    const method = `marker ${Math.random()}`;
    await new Promise<void>((resolve) => {
      const handler: Disposable = connection.rpc.onNotification(method, () => resolve(handler.dispose()));
      connection.incoming.fire({ jsonrpc: '2.0', method } as Message);
    });
  }

  /** For a page that is hidden: it is destroyed with no chance to end them itself. */
  endSubscriptions(): void {
    for (const call of this.running) call.abort();
  }

  /** Calls that have arrived still run, since they may hold the user's last edit. */
  dispose(): void {
    this.listener.dispose();
    this.connection = undefined;
    this.endSubscriptions();
  }

  private connect(page: number): void {
    this.endSubscriptions();
    const connection: PostedConnection = new PostedConnection(
      page,
      (envelope) => connection === this.connection && this.port.postMessage(envelope),
    );
    connection.rpc.onRequest((name, params, token) =>
      this.run(connection, name, params as CallParams, token),
    );
    this.connection = connection;
    this.onPageLoaded();
  }

  private async run(
    connection: PostedConnection,
    name: string,
    { argument, progress }: CallParams,
    token: CancellationToken,
  ): Promise<unknown> {
    const methods = this.methods as MethodTable;
    if (progress === undefined) return methods[name](argument);
    if (token.isCancellationRequested || connection !== this.connection) return null;
    const call = new AbortController();
    const next = (value: unknown): void => void connection.rpc.sendProgress(SUBSCRIPTION, progress, value);
    token.onCancellationRequested(() => call.abort());
    this.running.add(call);
    try {
      return await methods[name](argument, { signal: call.signal, next });
    } finally {
      this.running.delete(call);
    }
  }
}
