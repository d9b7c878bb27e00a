// The built language server, spoken to as an editor would.
import { spawn } from 'node:child_process';
import { expect, onTestFinished } from 'vitest';
import {
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import { SCORESHEET } from './cli';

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

export async function startServer({
  capabilities = RICH_CLIENT,
  options = undefined,
  params = {},
  env = {},
} = {}) {
  const child = spawn(process.execPath, [SCORESHEET, 'lsp', '--stdio'], { env: { ...process.env, ...env } });
  const connection = createMessageConnection(
    new StreamMessageReader(child.stdout),
    new StreamMessageWriter(child.stdin),
  );
  const heard = [];
  const state = { settings: {} };
  connection.onNotification((method, params) => void heard.push({ method, params }));
  connection.onRequest((method, params) => {
    heard.push({ method, params });
    return method === 'workspace/configuration' ? params.items.map(() => state.settings) : null;
  });
  connection.listen();
  onTestFinished(() => {
    connection.dispose();
    child.kill();
  });
  const initialization = {
    processId: null,
    rootUri: null,
    capabilities,
    initializationOptions: options,
    ...params,
  };
  await connection.sendRequest('initialize', initialization);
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
        await expect.poll(() => published()?.version, { interval: 5 }).toBe(version);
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

  return { child, connection, all, open, configure };
}
