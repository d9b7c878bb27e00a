// How much of the machine the engines take.
import type { EngineOptions } from '../../core/chess/engine/options';
import { BUILT_IN_NAME, type EngineHost, type EngineProgram } from '../../core/chess/engine/program';

const MOST_REVIEW_ENGINES = 4;
const MOST_ANALYSIS_THREADS = 8;

/** In megabytes. An engine clears its table before it starts, which takes a tenth of a second for this much. */
const HASH_PER_THREAD = 64;

/** A power of two, and at most a 32nd of the memory. */
function hashFor({ megabytes }: EngineHost, wanted: number): string {
  return String(Math.max(16, 2 ** Math.floor(Math.log2(Math.min(wanted, megabytes / 32)))));
}

/** One core is left for the editor. */
export function analysisOptions(host: EngineHost, { name }: EngineProgram): EngineOptions {
  const threads = name === BUILT_IN_NAME ? 1 : Math.max(1, Math.min(host.cores - 1, MOST_ANALYSIS_THREADS));
  return { Threads: String(threads), Hash: hashFor(host, threads * HASH_PER_THREAD) };
}

export function reviewEngines({ cores }: EngineHost): number {
  return Math.max(1, Math.min(cores, MOST_REVIEW_ENGINES));
}

/** Short searches are quicker side by side than on several threads each, and then give the same scores every time. */
export function reviewOptions(host: EngineHost): EngineOptions {
  return { Threads: '1', Hash: hashFor(host, 32) };
}
