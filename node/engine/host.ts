// Engines under Node: the user's own, or the one that we ship.
import { existsSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { basename, join } from 'node:path';
import {
  BUILT_IN,
  BUILT_IN_NAME,
  EngineFailure,
  type EngineHost,
  type EngineProgram,
} from '../../core/chess/engine/program';
import { t } from '../../core/text/l10n';
import { locateEngine } from './locate';
import { startProcess } from './process';

/** The build puts it beside the bundles. */
const BUILT_IN_SCRIPT = 'engine/stockfish-19-lite-single.js';

function builtIn(): EngineProgram {
  const path = join(__dirname, BUILT_IN_SCRIPT);
  if (!existsSync(path))
    throw new EngineFailure(t('The built-in engine is missing from {0}. Install Scoresheet again.', path));
  return { path, name: BUILT_IN_NAME, start: (listener) => startProcess(path, true, listener) };
}

export function nodeEngines(): EngineHost {
  return {
    cores: availableParallelism(),
    megabytes: totalmem() / 2 ** 20,
    locate(name) {
      const path = name.trim().toLowerCase() === BUILT_IN ? undefined : locateEngine(name);
      if (path === undefined) return builtIn();
      return {
        path,
        name: basename(path),
        start: (listener) => startProcess(path, false, listener),
      };
    },
  };
}
