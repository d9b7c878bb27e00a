// Full-screen terminal mode with key input. The terminal is restored however the program exits.
import { openSync } from 'node:fs';
import type { Key } from 'node:readline';
import type { ReadStream } from 'node:tty';
import { drained, stdout } from './output';

const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** A shell reports death by a signal as this plus the signal's number. */
const SIGNAL_EXIT_BASE = 128;
/** How long a lone Escape waits to become an arrow key. Node's default, half a second, feels stuck. */
const ESCAPE_MILLISECONDS = 50;

/** Besides these, a key is named as Node names it (`left`, `home`, `escape`, `return`, `space`, `q`). */
export const INTERRUPT = 'ctrl-c';
const RESIZE = 'resize';

export class Screen {
  private readonly keys: string[] = [];
  private wake?: () => void;

  get columns(): number {
    return stdout.columns;
  }

  get rows(): number {
    return stdout.rows;
  }

  /** Overwrites in one write, never clearing first, so nothing flickers. */
  draw(lines: readonly string[]): void {
    process.stdout.write(`\x1b[H${lines.slice(0, this.rows).join('\x1b[K\r\n')}\x1b[J`);
  }

  /** Resolves to nothing if the time runs out first. */
  async nextKey(milliseconds?: number): Promise<string | undefined> {
    if (this.keys.length === 0) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
      });
      clearTimeout(timer);
    }
    return this.keys.shift();
  }

  press(key: string): void {
    this.keys.push(key);
    this.wake?.();
  }
}

/** The keyboard, if there is one. When the game itself came through standard input, it is the terminal's own. */
export async function findKeyboard(isInputUsed: boolean = false): Promise<ReadStream | undefined> {
  if (!stdout.isScreen) return undefined;
  const tty = await import('node:tty');
  if (!isInputUsed) return tty.isatty(0) ? process.stdin : undefined;
  try {
    return new tty.ReadStream(openSync('/dev/tty', 'r'));
  } catch {
    return undefined;
  }
}

export async function withScreen<T>(keyboard: ReadStream, use: (screen: Screen) => Promise<T>): Promise<T> {
  // Loaded only here, to keep the plain `chess` command quick.
  const { emitKeypressEvents } = await import('node:readline');
  const { constants } = await import('node:os');
  const screen = new Screen();
  const onKey = (text: string | undefined, { ctrl, name }: Key): void =>
    screen.press(ctrl ? `ctrl-${name}` : (name ?? text ?? ''));
  const onResize = (): void => screen.press(RESIZE);
  const onEnd = (): void => screen.press(INTERRUPT);
  const onSignal = (signal: (typeof SIGNALS)[number]): void =>
    signal === 'SIGINT'
      ? screen.press(INTERRUPT)
      : process.exit(SIGNAL_EXIT_BASE + constants.signals[signal]);
  const restore = (): void => {
    process.stdout.write(LEAVE);
    keyboard.setRawMode(false);
  };

  stdout.flush();
  await drained();
  emitKeypressEvents(keyboard, { escapeCodeTimeout: ESCAPE_MILLISECONDS } as never);
  keyboard.setRawMode(true).on('keypress', onKey).on('end', onEnd).resume();
  process.stdout.on('resize', onResize).write(ENTER);
  process.on('exit', restore);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  try {
    return await use(screen);
  } finally {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.off('exit', restore);
    process.stdout.off('resize', onResize);
    restore();
    keyboard.off('keypress', onKey).off('end', onEnd).pause();
    if (keyboard !== process.stdin) keyboard.destroy();
  }
}
