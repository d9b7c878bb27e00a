// An engine's child process: sends and receives lines, and makes sure that the process ends with ours.
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { dirname } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { t } from '../../core/text/l10n';
import { EngineFailure, type ProgramListener, type RunningProgram } from '../../core/chess/engine/program';

const LONGEST_LINE = 64 * 1024;
const QUIT_MILLISECONDS = 500;
const HAS_GROUPS = process.platform !== 'win32';

const running = new Set<RunningProgram>();

function killAll(): void {
  for (const engine of running) engine.kill();
}

function exitOn(signal: NodeJS.Signals): void {
  process.exit(128 + constants.signals[signal]);
}

/**
 * The engines are killed when we exit, but Node skips exit handlers on a signal. Without this, as after SIGKILL, an engine
 * stops by itself when its input closes.
 */
export function turnSignalsIntoExits(): void {
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'] as const)
    if (!process.listeners(signal).includes(exitOn)) process.on(signal, exitOn);
}

/** "text file is busy (ETXTBSY)" */
function causeOf({ errno = 0, message }: NodeJS.ErrnoException): string {
  const known = getSystemErrorMap().get(errno);
  return known ? `${known[1]} (${known[0]})` : message;
}

/** So that an engine on every core does not slow the editor. At the lowest, any other work would all but stop it. */
function lowerPriority(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has ended, or runs at a lower one already.
  }
}

/** A script is run by the Node that runs us, which in VS Code is Electron. */
export async function startProcess(
  path: string,
  isScript: boolean,
  listener: ProgramListener,
): Promise<RunningProgram> {
  const env = isScript ? { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '' } : process.env;
  // In a group of its own, so that an engine behind a wrapper script ends with it. Ours needs none, and on Linux a
  // priority counts only within a group.
  const hasGroup = HAS_GROUPS && !isScript;
  const options = { cwd: dirname(path), env, detached: hasGroup, windowsHide: true };
  const [program, ...args] = isScript ? [process.execPath, path] : [path];
  try {
    // `spawn` throws most start-up failures, and emits the rest as events.
    const child = spawn(program, args, { ...options, stdio: ['pipe', 'pipe', 'ignore'] });
    await once(child, 'spawn');
    return watch(child, hasGroup, listener);
  } catch (error) {
    throw new EngineFailure(
      t('The engine {0} could not start: {1}', path, causeOf(error as NodeJS.ErrnoException)),
    );
  }
}

function watch(
  child: ChildProcessByStdio<Writable, Readable, null>,
  hasGroup: boolean,
  listener: ProgramListener,
): RunningProgram {
  const pid = child.pid as number;
  let unfinished = '';
  const program: RunningProgram = {
    write: (line) => child.stdin.write(`${line}\n`),
    close() {
      child.stdin.end();
      setTimeout(program.kill, QUIT_MILLISECONDS).unref();
    },
    kill() {
      if (!running.delete(program)) return;
      child.stdout.destroy();
      try {
        process.kill(hasGroup ? -pid : pid, 'SIGKILL');
      } catch {
        // It has ended already.
      }
    },
  };
  if (!process.listeners('exit').includes(killAll)) process.on('exit', killAll);
  running.add(program);
  lowerPriority(pid);
  child.on('close', (code, signal) => listener.onEnd(signal ?? `exit ${code}`));
  // A write to a dead engine fails, and `close` tells why.
  child.stdin.on('error', () => undefined);
  child.stdout.setEncoding('utf8').on('data', (data: string) => {
    const lines = (unfinished + data).split(/[\r\n]+/);
    unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    for (const line of lines) listener.onLine(line);
  });
  return program;
}
