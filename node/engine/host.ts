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
import { startProcess, turnSignalsIntoExits } from './process';

/** The build puts it beside the bundles. */
const BUILT_IN_SCRIPT = 'engine/stockfish-19-lite-single.js';

function builtInPath(): string {
  const path = join(__dirname, BUILT_IN_SCRIPT);
  if (!existsSync(path))
    throw new EngineFailure(t('The built-in engine is missing from {0}. Install Scoresheet again.', path));
  return path;
}

export function nodeEngines({ exitsOnSignals = true }: { exitsOnSignals?: boolean } = {}): EngineHost {
  const programAt = (path: string, isBuiltIn: boolean): EngineProgram => ({
    path,
    name: isBuiltIn ? BUILT_IN_NAME : basename(path),
    start(listener) {
      if (exitsOnSignals) turnSignalsIntoExits();
      return startProcess(path, isBuiltIn, listener);
    },
  });
  return {
    cores: availableParallelism(),
    megabytes: totalmem() / 2 ** 20,
    locate(name) {
      const path = name.trim().toLowerCase() === BUILT_IN ? undefined : locateEngine(name);
      return programAt(path ?? builtInPath(), path === undefined);
    },
  };
}
