import { appendFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { Uri, type ExtensionContext } from 'vscode';
import type { Fetcher } from '../../node/fetch/types';
import type { Painter } from '../../node/pictures/types';
import type { ClientFactory } from './connection';
import { activateWith } from './extension';
import type { MarkdownPlugin } from './markdown/plugin';
import { appendByRewriting } from './training/append';

export { deactivate } from './extension';

/** The system's own appending, in which two windows cannot overwrite each other. */
function append(uri: Uri, text: string): Promise<void> {
  return uri.scheme === 'file' ? appendFile(uri.fsPath, text) : appendByRewriting(uri, text);
}

export function activate(context: ExtensionContext): Promise<MarkdownPlugin> {
  async function loadClient(): Promise<ClientFactory> {
    const { LanguageClient, TransportKind } = await import('vscode-languageclient/node');
    const server = { module: context.asAbsolutePath('dist/server.js'), transport: TransportKind.ipc };
    return (options) => new LanguageClient('scoresheet', 'Scoresheet', server, options);
  }
  const loadFetcher = async (): Promise<Fetcher> =>
    ((await import(context.asAbsolutePath('dist/fetch.js'))) as { fetcher: Fetcher }).fetcher;
  const loadPainter = async (): Promise<Painter> =>
    ((await import(context.asAbsolutePath('dist/painter.js'))) as { painter: Painter }).painter;
  return activateWith(context, loadClient, {
    append,
    loadFetcher,
    loadPainter,
    homeFolder: Uri.file(homedir()),
  });
}
