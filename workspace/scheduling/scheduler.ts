// Decides which work runs when: priorities, giving way to typing, deadlines and cancellation.
import type { Clock } from './clock';
import { Cancelled, Task } from './task';

const PRIORITIES = {
  /** Finding the problems of a text that has just changed. */
  problems: { sliceMilliseconds: 4, waitsForProblems: false },
  /** What a key or a click is waiting for. */
  urgent: { sliceMilliseconds: 4, waitsForProblems: false },
  /** Reading a whole document, as for its outline. An editor asks for several such things on opening it. */
  document: { sliceMilliseconds: 4, waitsForProblems: true },
  /** Searches and indexing. These also rest after each key. */
  background: { sliceMilliseconds: 1, waitsForProblems: true },
};

export type Priority = keyof typeof PRIORITIES;

/** A keystroke's answers take many turns of the event loop, and a slice between each two would add up. */
const KEYSTROKE_MILLISECONDS = 25;
/** Long enough for the next key of a word to come first. */
export const PAUSE_IN_TYPING = 300;

interface RunningTask {
  readonly task: Task;
  readonly priority: Priority;
  readonly about?: object;
  readonly ended: Promise<void>;
}

export class Scheduler {
  private readonly running = new Set<RunningTask>();
  private lastKeystroke = -Infinity;

  constructor(
    readonly clock: Clock,
    private readonly log: (error: unknown) => void,
  ) {}

  /** Starts at once. A task that is `about` a document is cancelled when that version of it is replaced. */
  async run<Result>(
    priority: Priority,
    body: (task: Task) => Result | Promise<Result>,
    about?: object,
  ): Promise<Result> {
    const task = new Task(this.clock, PRIORITIES[priority].sliceMilliseconds, () => this.turnOf(priority));
    let end = (): void => undefined;
    const entry = { task, priority, about, ended: new Promise<void>((resolve) => (end = resolve)) };
    this.running.add(entry);
    try {
      return await body(task);
    } finally {
      this.running.delete(entry);
      end();
    }
  }

  /** For work that nobody waits for. Its failure is logged. */
  start(priority: Priority, body: (task: Task) => unknown, about?: object): Promise<void> {
    return this.run(priority, body, about).then(
      () => undefined,
      (error: unknown) => (error instanceof Cancelled ? undefined : this.log(error)),
    );
  }

  cancelTasksAbout(outdated: object): void {
    for (const { task, about } of this.running) if (about === outdated) task.cancel('outdated');
  }

  noteKeystroke(): void {
    this.lastKeystroke = this.clock.now();
  }

  /** Resolves to nothing if the promise is not settled by that time of the clock. */
  until<T>(deadline: number, promise: Promise<T>): Promise<T | undefined> {
    if (deadline === Infinity) return promise;
    return new Promise((resolve, reject) => {
      const timer = this.clock.after(Math.max(0, deadline - this.clock.now()), () => resolve(undefined));
      promise.then(resolve, reject).finally(() => timer.dispose());
    });
  }

  /** Resolves once no task is running, or none of that priority. */
  async idle(priority?: Priority): Promise<void> {
    // A set's iterator also visits what is added meanwhile.
    for (const each of this.running) if (!priority || each.priority === priority) await each.ended;
  }

  private async turnOf(priority: Priority): Promise<void> {
    if (PRIORITIES[priority].waitsForProblems) await this.idle('problems');
    await this.clock.nextTurn();
    const rest = this.lastKeystroke + KEYSTROKE_MILLISECONDS - this.clock.now();
    if (priority === 'background' && rest > 0)
      await new Promise<void>((resolve) => this.clock.after(rest, resolve));
  }
}
