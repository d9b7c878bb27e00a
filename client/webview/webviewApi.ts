// What VS Code gives to each of our pages: its translations, a channel to the host, and a little storage.
import { config } from '@vscode/l10n';
import 'vscode-jsonrpc/browser';
import type { Envelope, Port } from '../link';

export interface PageStorage<State> {
  getState(): State | undefined;
  setState(state: State): void;
}

declare function acquireVsCodeApi<State>(): PageStorage<State> & Pick<Port, 'postMessage'>;

/** A page may call it only once. */
export function openWebview<State>(): { port: Port; storage: PageStorage<State> } {
  config({ contents: document.getElementById('messages')?.textContent ?? '{}' });
  const api = acquireVsCodeApi<State>();
  const port: Port = {
    postMessage: (envelope) => api.postMessage(envelope),
    onDidReceiveMessage(listener) {
      const onMessage = ({ data }: MessageEvent<Envelope>): void => listener(data);
      addEventListener('message', onMessage);
      return { dispose: () => removeEventListener('message', onMessage) };
    },
  };
  return { port, storage: api };
}
