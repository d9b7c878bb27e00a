// In a browser the only engine is the one that we ship. It runs in a worker of its own.
import {
  BUILT_IN,
  BUILT_IN_NAME,
  EngineFailure,
  type EngineHost,
  type ProgramListener,
  type RunningProgram,
} from '../../../core/chess/engine/program';
import { t } from '../../../core/text/l10n';
import type { Client } from '../lsp/client';

interface WebWorker {
  onmessage: (event: { data: unknown }) => void;
  onerror: (event: { message?: string; preventDefault(): void }) => void;
  postMessage(message: unknown): void;
  terminate(): void;
}

declare const Worker: new (address: string) => WebWorker;
declare const navigator: { readonly hardwareConcurrency?: number };

/** A browser does not tell how much memory there is. */
const ASSUMED_MEGABYTES = 2048;

/** The engine fetches its WebAssembly, and VS Code lets a worker fetch no blob. So it is handed the bytes as the answer. */
const LAUNCHER = `onmessage = ({ data: { script, wasm } }) => {
  onmessage = null;
  fetch = async () => new Response(wasm, { headers: { 'Content-Type': 'application/wasm' } });
  importScripts(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
};`;

export function workerEngines(client: Client): EngineHost {
  let launcher: string | undefined;

  async function start(listener: ProgramListener): Promise<RunningProgram> {
    try {
      const files = await client.ask('scoresheet/engineFiles', {});
      const worker = new Worker(
        (launcher ??= URL.createObjectURL(new Blob([LAUNCHER], { type: 'text/javascript' }))),
      );
      worker.onmessage = ({ data }) => listener.onLine(String(data));
      worker.onerror = (event) => {
        event.preventDefault();
        listener.onEnd(event.message ?? 'error');
      };
      worker.postMessage(files);
      const kill = (): void => worker.terminate();
      return { write: (line) => worker.postMessage(line), close: kill, kill };
    } catch (error) {
      throw new EngineFailure(
        t('The engine {0} could not start: {1}', BUILT_IN_NAME, (error as Error).message),
      );
    }
  }

  return {
    cores: navigator.hardwareConcurrency ?? 1,
    megabytes: ASSUMED_MEGABYTES,
    // A path in the settings is for the desktop that shares them.
    locate: () => ({ path: BUILT_IN, name: BUILT_IN_NAME, start }),
  };
}
