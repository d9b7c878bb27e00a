// One run of an engine's program: the lines that go to and fro, and why it ended.
import { EngineFailure, type EngineProgram, type RunningProgram } from '../../core/chess/engine/program';
import { t } from '../../core/text/l10n';

export class EngineSession {
  failure?: EngineFailure;
  /** True once it has begun a search. Before that, it may be loading a network and ignoring commands. */
  isLoaded: boolean = false;
  private running?: RunningProgram;
  private hasQuit = false;
  private listener?: { onLine(line: string): void; onFailure(failure: EngineFailure): void };

  constructor(private readonly program: EngineProgram) {}

  get name(): string {
    return this.program.name;
  }

  async start(): Promise<void> {
    try {
      this.running = await this.program.start({
        onLine: (line) => this.listener?.onLine(line),
        onEnd: (cause) => this.fail(t('The engine {0} stopped unexpectedly ({1}).', this.name, cause)),
      });
    } catch (error) {
      this.failure = error as EngineFailure;
      throw error;
    }
    if (this.hasQuit) this.running.kill();
  }

  send(line: string): void {
    if (!this.failure) this.running?.write(line);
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

  /** Ends the program, and whatever waits on it, with this reason. */
  fail(message: string): void {
    this.giveUp(message);
    this.running?.kill();
  }

  quit(): void {
    this.hasQuit = true;
    this.send('quit');
    this.running?.close();
    this.giveUp(t('The engine {0} was stopped.', this.name));
  }

  private giveUp(message: string): void {
    this.failure ??= new EngineFailure(message);
    this.listener?.onFailure(this.failure);
  }
}
