import { Uri, workspace, type ExtensionContext } from 'vscode';
import type { MessageTransports } from 'vscode-languageclient/browser';
import type { ClientRequests } from '../../server/src/protocol';
import type { ClientFactory } from './connection';
import { activateWith } from './extension';
import type { MarkdownPlugin } from './markdown/plugin';

export { deactivate } from './extension';

async function loadClient(context: ExtensionContext): Promise<ClientFactory> {
  const { BrowserMessageReader, BrowserMessageWriter, LanguageClient } =
    await import('vscode-languageclient/browser');
  let worker: Worker | undefined;
  async function startServer(): Promise<MessageTransports> {
    // Through a blob, since VS Code starts no worker from the address of an extension installed on a remote.
    const script = await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist/server.js'));
    worker?.terminate();
    worker = new Worker(URL.createObjectURL(new Blob([script.slice()], { type: 'text/javascript' })));
    // Not the worker itself: VS Code wraps `Worker`, so the client's `instanceof` test would fail.
    return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
  }
  const engineFile = (ending: string): Thenable<Uint8Array> =>
    workspace.fs.readFile(
      Uri.joinPath(context.extensionUri, `dist/engine/stockfish-19-lite-single.${ending}`),
    );
  return (options) => {
    const client = new LanguageClient('scoresheet', 'Scoresheet', startServer, options);
    const method: keyof ClientRequests = 'scoresheet/engineFiles';
    client.onRequest(method, async () => ({
      script: await engineFile('js'),
      wasm: await engineFile('wasm'),
    }));
    return client;
  };
}

export function activate(context: ExtensionContext): Promise<MarkdownPlugin> {
  return activateWith(context, () => loadClient(context));
}
