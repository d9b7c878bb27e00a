import { printable } from '../../core/text/printable';
import { MEGABYTE } from '../../node/files/source';
import { stderr } from './output';

const QUIET_MILLISECONDS = 400;
const REDRAW_MILLISECONDS = 100;

/** One line on standard error that is drawn over and over. It shows only on a terminal, and only for long work. */
export class ProgressLine {
  private nextDraw = performance.now() + QUIET_MILLISECONDS;
  private isShown = false;

  show(text: string): void {
    if (performance.now() < this.nextDraw || !stderr.isTerminal) return;
    this.nextDraw = performance.now() + REDRAW_MILLISECONDS;
    this.isShown = true;
    stderr.write(`\r${printable(text).slice(0, stderr.columns - 1)}\x1b[K`);
  }

  /** To be called before any other output. */
  clear(): void {
    if (this.isShown) stderr.write('\r\x1b[K');
    this.isShown = false;
  }
}

export function megabytes(bytes: number): number {
  return Math.floor(bytes / MEGABYTE);
}
