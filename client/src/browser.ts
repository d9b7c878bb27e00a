import { Uri, type ExtensionContext } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/browser';
import { activateWith } from './extension';

export { deactivate } from './extension';

export function activate(context: ExtensionContext): void {
  const script = Uri.joinPath(context.extensionUri, 'dist/web/server.js').toString(true);
  const startWorker = async (): Promise<Worker> => new Worker(script);
  activateWith(context, (options) => new LanguageClient('scoresheet', 'Scoresheet', startWorker, options));
}
