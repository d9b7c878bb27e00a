// Time, as the scheduler sees it. A test passes in its own, and so needs no sleep.
import { RAL, type Disposable } from 'vscode-jsonrpc';

export interface Clock {
  /** In milliseconds, for durations. */
  now(): number;
  /** In milliseconds since 1970. */
  date(): number;
  after(milliseconds: number, callback: () => void): Disposable;
  /** Resolves once the messages that are waiting have been let in. */
  nextTurn(): Promise<void>;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  date: () => Date.now(),
  after: (milliseconds, callback) => RAL().timer.setTimeout(callback, milliseconds),
  nextTurn: () => new Promise((resolve) => RAL().timer.setImmediate(resolve)),
};
