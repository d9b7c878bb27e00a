import type { Engine, EngineOptions } from './engineTypes';

/** Starts an engine, and rejects if it does not work. */
export async function openEngine(options: EngineOptions = {}): Promise<Engine> {
  const { OpenEngine } = await import('./openEngine');
  return OpenEngine.start(options);
}
