// The options that choose an engine, and say how long it thinks.
import { resolve } from 'node:path';
import type { EngineOptions } from '../../core/chess/engine/options';
import { printable, quoted } from '../../core/text/printable';
import { nodeEngines } from '../../node/engine/host';
import { usageFailure } from '../../node/files/failure';
import type { Limit } from '../../workspace/engine/engine';
import { DEFAULT_DEPTH, MOST_DEPTH, MOST_MILLISECONDS } from '../../workspace/engine/limits';
import { Reviewer } from '../../workspace/questions/review';
import type { Arguments, OptionTable } from '../command';
import { stderr } from '../io/output';
import type { ProgressLine } from '../io/progress';
import { askedJobs } from '../options';

export const ENGINE_OPTIONS: OptionTable = {
  engine: {
    value: 'PATH',
    help: 'a UCI engine, or built-in (default: an installed Stockfish, else built-in)',
  },
  option: { value: 'NAME=VALUE', help: 'set an option of the engine; may be repeated' },
  depth: {
    value: 'N',
    help: `search each position N half-moves deep, a fault 4 more (default ${DEFAULT_DEPTH})`,
  },
  time: { value: 'MS', help: 'search for MS milliseconds instead, a fault 4 times as long' },
  jobs: { value: 'N', help: 'run N engines (default: one for each core, up to 4)' },
};

function limitIn(args: Arguments): Limit {
  const depth = args.integer('depth', 1, MOST_DEPTH);
  const milliseconds = args.integer('time', 1, MOST_MILLISECONDS);
  if (depth && milliseconds) throw usageFailure('give --depth or --time, not both');
  return milliseconds ? { milliseconds } : { depth: depth ?? DEFAULT_DEPTH };
}

function optionsIn({ every }: Arguments): EngineOptions {
  const given = every.filter(({ name }) => name === 'option').map(({ value = '' }) => value);
  return Object.fromEntries(
    given.map((text) => {
      const [, name, value] = /^\s*([^=\s][^=]*)=(.*)$/s.exec(text) ?? [];
      if (!name) throw usageFailure(`--option takes NAME=VALUE, not ${quoted(text)}`);
      return [name.trim(), value.trim()];
    }),
  );
}

/** Checks the options now. The engine is looked for only once there is a game for it. */
export function reviewerMaker(args: Arguments, progress: ProgressLine): () => Reviewer {
  const named = args.text('engine') ?? '';
  const said = new Set<string>();
  const options = {
    engine: /[\\/]/.test(named) ? resolve(named) : named,
    options: optionsIn(args),
    limit: limitIn(args),
    engines: askedJobs(args),
    warn(message: string): void {
      if (said.has(message)) return;
      said.add(message);
      progress.clear();
      stderr.line(printable(`scoresheet: ${message}`));
    },
  };
  return () => new Reviewer({ ...options, host: nodeEngines() });
}
