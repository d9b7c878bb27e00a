// The language server, spoken to as an editor would. It runs in this process, on a clock that the test moves.
import { spawn } from 'node:child_process';
import { PassThrough } from 'node:stream';
import { config } from '@vscode/l10n';
import { expect, onTestFinished } from 'vitest';
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { createNodeServer } from '../../server/src/nodeServer';
import { SCORESHEET } from './cli';
import { TestClock } from './clock';

export const RICH_CLIENT = {
  workspace: {
    configuration: true,
    inlayHint: { refreshSupport: true },
    workspaceEdit: { documentChanges: true },
  },
  textDocument: {
    hover: { contentFormat: ['markdown'] },
    publishDiagnostics: { tagSupport: { valueSet: [1] } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: [] } } },
  },
};

export const at = (line, character) => ({ line, character });

const running = new Set();

/** Lets every pause pass and all work end, and then looks. */
export async function settled(look = () => undefined) {
  for (const settle of running) await settle();
  return look();
}

export async function startServer(setUp = {}) {
  const [toServer, toClient] = [new PassThrough(), new PassThrough()];
  const own = createConnection(new StreamMessageReader(toServer), new StreamMessageWriter(toClient));
  const clock = new TestClock();
  const { workspace } = createNodeServer(own, clock);
  own.onRequest('test/ping', () => null);
  own.listen();

  /** All that has been sent is answered, and no time has passed. */
  async function quiet() {
    // An answer to one of the server's own requests can start more work.
    for (let round = 0; round < 2; round++) {
      await client.connection.sendRequest('test/ping');
      await workspace.scheduler.idle();
    }
    await client.connection.sendRequest('test/ping');
  }
  async function settle() {
    do await quiet();
    while (clock.fireNext());
  }
  const client = await connect(toClient, toServer, setUp, async (isDone) => {
    await quiet();
    expect(isDone()).toBe(true);
  });
  running.add(settle);
  onTestFinished(() => {
    running.delete(settle);
    client.connection.dispose();
    config({ contents: {} });
    // A failure in the background is only logged.
    expect(client.all('window/logMessage').filter(({ type }) => type === 1)).toEqual([]);
  });
  return { ...client, clock, quiet };
}

/** For what takes a process of its own: its exit, its engines and its threads. */
export async function startBuiltServer({ env = {}, ...setUp } = {}) {
  const child = spawn(process.execPath, [SCORESHEET, 'lsp', '--stdio'], { env: { ...process.env, ...env } });
  onTestFinished(() => void child.kill());
  const client = await connect(child.stdout, child.stdin, setUp, (isDone) =>
    expect.poll(isDone, { interval: 5 }).toBe(true),
  );
  onTestFinished(() => client.connection.dispose());
  return { ...client, child };
}

async function connect(
  input,
  output,
  { capabilities = RICH_CLIENT, options = undefined, params = {} },
  waitUntil,
) {
  const connection = createMessageConnection(new StreamMessageReader(input), new StreamMessageWriter(output));
  const heard = [];
  const state = { settings: {} };
  connection.onNotification((method, params) => void heard.push({ method, params }));
  connection.onRequest((method, params) => {
    heard.push({ method, params });
    return method === 'workspace/configuration' ? params.items.map(() => state.settings) : null;
  });
  connection.listen();

  const initialization = {
    processId: null,
    rootUri: null,
    capabilities,
    initializationOptions: options,
    ...params,
  };
  const { capabilities: offered } = await connection.sendRequest('initialize', initialization);
  await connection.sendNotification('initialized', {});
  const all = (method) => heard.filter((each) => each.method === method).map((each) => each.params);

  async function open(languageId, text, uri = `untitled:game-${heard.length}`) {
    let version = 1;
    await connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId, version, text },
    });
    const published = () => all('textDocument/publishDiagnostics').findLast((each) => each.uri === uri);
    return {
      uri,
      published,
      async diagnostics() {
        await waitUntil(() => published()?.version === version);
        return published().diagnostics;
      },
      edit: (start, end, text) =>
        connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version: ++version },
          contentChanges: [{ range: { start, end }, text }],
        }),
      /** A standard request, named without `textDocument/`. */
      ask: (method, params = {}) =>
        connection.sendRequest(`textDocument/${method}`, { textDocument: { uri }, ...params }),
      /** One of our own, named without `scoresheet/`. */
      own: (method, position, params = {}, ...token) =>
        connection.sendRequest(`scoresheet/${method}`, { uri, position, ...params }, ...token),
      close: () => connection.sendNotification('textDocument/didClose', { textDocument: { uri } }),
    };
  }

  function configure(settings) {
    state.settings = settings;
    return connection.sendNotification('workspace/didChangeConfiguration', { settings: null });
  }

  return { connection, offered, all, open, configure };
}
