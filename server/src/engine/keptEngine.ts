// An engine that runs only during a search, and for a moment after it.
import type { EngineOptions } from '../../../core/chess/engine/options';
import { Engine } from '../../../workspace/engine/engine';
import { analysisOptions } from '../../../workspace/engine/sizes';
import { DelayedJob } from '../../../workspace/scheduling/delayedJob';
import type { Scheduler } from '../../../workspace/scheduling/scheduler';
import type { Context } from '../lsp/server';
import type { EngineChoice } from '../protocol/study';
import { settingsOf, warnerFor } from './requests';

/** Saves a restart while the user steps through a game. */
const LINGER_MILLISECONDS = 1500;

export class KeptEngine {
  private current?: { readonly key: string; readonly engine: Engine };
  private users = 0;
  private readonly quitSoon: DelayedJob;

  constructor(scheduler: Scheduler) {
    this.quitSoon = new DelayedJob(scheduler, LINGER_MILLISECONDS, () => this.current?.engine.quit());
  }

  /** Another program or other options start another engine. */
  async use<T>(
    choice: EngineChoice,
    ownOptions: EngineOptions,
    { engines, client }: Context,
    work: (engine: Engine) => Promise<T>,
  ): Promise<T> {
    const { engine: name, options } = settingsOf(choice);
    const program = engines.locate(name);
    const defaults = { ...analysisOptions(engines, program), ...ownOptions };
    const key = JSON.stringify([program.path, options, defaults]);
    if (this.current?.key !== key) {
      this.current?.engine.quit();
      this.current = { key, engine: new Engine({ program, defaults, options, warn: warnerFor(client) }) };
    }
    const { engine } = this.current;
    this.quitSoon.cancel();
    this.users++;
    try {
      return await work(engine);
    } finally {
      if (engine !== this.current.engine) engine.quit();
      if (--this.users === 0) this.quitSoon.schedule();
    }
  }
}
