import type { Engine, EngineOptions } from './engineTypes';
import { checkOptions } from './options';

/** Starts an engine, and rejects if it does not work. */
export async function openEngine(options: EngineOptions = {}): Promise<Engine> {
  checkOptions('openEngine', options, ['engine', 'options', 'jobs', 'onWarning']);
  const { OpenEngine } = await import('./openEngine');
  return OpenEngine.start(options);
}
