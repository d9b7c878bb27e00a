// An engine's child process: sends and receives lines, and makes sure that the process ends with ours.
import { spawn, type ChildProcessByStdio } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { basename, dirname } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { t } from '../../core/text/l10n';
import { EngineFailure } from '../../core/chess/engine/program';

const LONGEST_LINE = 64 * 1024;
const QUIT_MILLISECONDS = 500;
const HAS_GROUPS = process.platform !== 'win32';

type EngineChild = ChildProcessByStdio<Writable, Readable, null>;

const running = new Set<EngineProcess>();

function killAll(): void {
  for (const engine of running) engine.kill();
}

/**
 * Kills the engines when we exit. Node skips exit handlers on a signal, so signals are turned into exits. After
 * SIGKILL, an engine stops by itself when its input closes.
 */
function killEnginesOnExit(): void {
  if (process.listeners('exit').includes(killAll)) return;
  process.on('exit', killAll);
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

/** "text file is busy (ETXTBSY)" */
function causeOf({ errno = 0, message }: NodeJS.ErrnoException): string {
  const known = getSystemErrorMap().get(errno);
  return known ? `${known[1]} (${known[0]})` : message;
}

export class EngineProcess {
  readonly name: string;
  failure?: EngineFailure;
  /** True once it has begun a search. Before that, it may be loading a network and ignoring commands. */
  isLoaded: boolean = false;
  private readonly child: EngineChild;
  private unfinished = '';
  private listener?: { onLine(line: string): void; onFailure(failure: EngineFailure): void };

  /** `spawn` throws most start-up failures and emits the rest as events. Both become an EngineFailure. */
  static async start(program: string): Promise<EngineProcess> {
    // In a group of its own, so that an engine behind a wrapper script ends with it.
    const options = { cwd: dirname(program), detached: HAS_GROUPS, windowsHide: true };
    try {
      const child = spawn(program, [], { ...options, stdio: ['pipe', 'pipe', 'ignore'] });
      await once(child, 'spawn');
      return new EngineProcess(program, child);
    } catch (error) {
      throw new EngineFailure(
        t('The engine {0} could not start: {1}', program, causeOf(error as NodeJS.ErrnoException)),
      );
    }
  }

  private constructor(program: string, child: EngineChild) {
    this.name = basename(program);
    this.child = child;
    killEnginesOnExit();
    running.add(this);
    this.child.on('close', (code, signal) =>
      this.fail(t('The engine {0} stopped unexpectedly ({1}).', this.name, signal ?? `exit ${code}`)),
    );
    // A write to a dead engine fails, and `close` tells why.
    this.child.stdin.on('error', () => undefined);
    this.child.stdout.setEncoding('utf8').on('data', (data: string) => this.receive(data));
  }

  send(line: string): void {
    if (!this.failure) this.child.stdin.write(`${line}\n`);
  }

  /** Reads lines until `isLast` returns true for one. */
  until(isLast: (words: string[]) => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      const onLine = (line: string): void => {
        if (!isLast(line.trim().split(/\s+/))) return;
        this.listener = undefined;
        resolve();
      };
      this.listener = { onLine, onFailure: reject };
    });
  }

  /** Ends the process, and whatever waits on it, with this reason. */
  fail(message: string): void {
    this.failure ??= new EngineFailure(message);
    this.listener?.onFailure(this.failure);
    this.kill();
  }

  quit(): void {
    this.send('quit');
    this.child.stdin.end();
    setTimeout(() => this.kill(), QUIT_MILLISECONDS).unref();
  }

  kill(): void {
    const { pid } = this.child;
    if (!running.delete(this) || pid === undefined) return;
    this.child.stdout.destroy();
    try {
      process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  }

  private receive(data: string): void {
    const lines = (this.unfinished + data).split(/[\r\n]+/);
    this.unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    for (const line of lines) this.listener?.onLine(line);
  }
}
