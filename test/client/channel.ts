// The postMessage channel between a host and the pages that are loaded one after the other in its webview.
import { Emitter } from 'vscode-jsonrpc/node';
import { connectToHost } from '../../client/link';

/** Lets all messages and promises that are under way arrive. No time passes. */
export async function flush() {
  for (let turn = 0; turn < 30; turn++) await new Promise(setImmediate);
}

export function channel() {
  const toHost = new Emitter();
  let toPage = new Emitter();
  const asJson = (envelope) => JSON.parse(JSON.stringify(envelope));
  return {
    webview: {
      postMessage: (envelope) => toPage.fire(asJson(envelope)),
      onDidReceiveMessage: toHost.event,
      asWebviewUri: String,
    },
    /** Destroys the last page. `calls` gathers the host's calls to the new one, as `[method, argument]`. */
    loadPage() {
      toPage = new Emitter();
      const port = {
        postMessage: (envelope) => toHost.fire(asJson(envelope)),
        onDidReceiveMessage: toPage.event,
      };
      const page = { calls: [], last: (method) => page.calls.findLast(([name]) => name === method)?.[1] };
      connectToHost(port, (host) => {
        page.host = host;
        return new Proxy({}, { get: (_, method) => (argument) => page.calls.push([method, argument]) });
      });
      return page;
    },
  };
}

export function fakePanel(webview) {
  const disposed = new Emitter();
  const changed = new Emitter();
  const panel = { webview, visible: true, onDidDispose: disposed.event, onDidChangeViewState: changed.event };
  return Object.assign(panel, {
    dispose: () => disposed.fire(),
    hide: () => changed.fire(Object.assign(panel, { visible: false })),
  });
}

export function subscriber() {
  const call = new AbortController();
  const values = [];
  return { signal: call.signal, next: (value) => values.push(value), values, end: () => call.abort() };
}
