import { Uri, workspace, type ExtensionContext } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/browser';
import { activateWith } from './extension';

export { deactivate } from './extension';

export function activate(context: ExtensionContext): void {
  // Through a blob, since VS Code starts no worker from the address of an extension installed on a remote.
  const startWorker = async (): Promise<Worker> => {
    const script = await workspace.fs.readFile(Uri.joinPath(context.extensionUri, 'dist/web/server.js'));
    return new Worker(URL.createObjectURL(new Blob([script.slice()], { type: 'text/javascript' })));
  };
  activateWith(context, (options) => new LanguageClient('scoresheet', 'Scoresheet', startWorker, options));
}
