import type { Disposable } from 'vscode-jsonrpc';
import type { Scheduler } from './scheduler';
import type { Task } from './task';

/** Background work that starts a while after it is asked for. One run is under way at a time. */
export class DelayedJob {
  private timer?: Disposable;
  private task?: Task;
  private isDue = false;

  constructor(
    private readonly scheduler: Scheduler,
    private readonly milliseconds: number,
    private readonly body: (task: Task) => unknown,
  ) {}

  /** Leaves alone a run that is under way, and a delay that has begun. */
  schedule(): void {
    this.timer ??= this.scheduler.clock.after(this.milliseconds, () => {
      this.timer = undefined;
      this.isDue = true;
      if (!this.task)
        void this.scheduler.start('background', (task) => this.run(task)).then(() => this.ended());
    });
  }

  /** Cancels both, and begins the delay anew. */
  restart(): void {
    this.cancel();
    this.schedule();
  }

  cancel(): void {
    this.timer?.dispose();
    this.timer = undefined;
    this.isDue = false;
    this.task?.cancel();
  }

  private run(task: Task): unknown {
    this.task = task;
    this.isDue = false;
    return this.body(task);
  }

  private ended(): void {
    this.task = undefined;
    if (this.isDue) this.schedule();
  }
}
