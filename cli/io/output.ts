// Buffered standard output and standard error. Code that prints a lot awaits `drained`, to keep memory bounded.
import { createWriteStream, fstatSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { styleText } from 'node:util';
import { printable } from '../../core/text/printable';
import { errorCode, unwritable } from '../../node/files/failure';

const BUFFER_LENGTH = 64 * 1024;
const CLOSED_PIPE_CODES = ['EPIPE', 'ECONNRESET', 'EOF'];
const USUAL_WINDOW = { columns: 80, rows: 24 };

export type Style = 'bold' | 'dim' | 'inverse' | 'red' | 'green' | 'yellow' | 'cyan';

/** Each write waits for the one before it, so the two outputs keep their order when they share a pipe. */
let lastWrite: Promise<void> = Promise.resolve();
let unfinishedWrites = 0;
let unreported: unknown;

export class Output {
  /** The reader has gone, as `head` does. That is no error: further output is dropped. */
  isClosed: boolean = false;
  private buffer = '';
  private knownTerminal?: boolean;
  private stream?: Writable;
  private sink?: (data: Uint8Array | string) => void;

  constructor(private readonly descriptor: 1 | 2) {}

  get isTerminal(): boolean {
    if (this.sink) return false;
    return (this.knownTerminal ??=
      fstatSync(this.descriptor).isCharacterDevice() && this.standard.isTTY === true);
  }

  /** A terminal that can do more than print lines. */
  get isScreen(): boolean {
    return this.isTerminal && process.env.TERM !== 'dumb';
  }

  get hasColour(): boolean {
    return this.isScreen && !process.env.NO_COLOR;
  }

  get columns(): number {
    return this.standard.columns || USUAL_WINDOW.columns;
  }

  get rows(): number {
    return this.standard.rows || USUAL_WINDOW.rows;
  }

  /** Sends all further output to `sink`. An error that it throws is handled like a write error. */
  redirect(sink: ((data: Uint8Array | string) => void) | undefined): void {
    this.flush();
    this.sink = sink;
  }

  styled(style: Style, text: string): string {
    return this.hasColour ? styleText(style, text, { validateStream: false }) : text;
  }

  write(text: string): void {
    if (this !== stdout) stdout.flush();
    this.buffer += text;
    if (this.buffer.length > BUFFER_LENGTH || this !== stdout) this.flush();
  }

  line(text: string = ''): void {
    this.write(`${text}\n`);
  }

  /** Takes lines no faster than the reader does, and none once it has gone. */
  async lines(lines: Iterable<string>): Promise<void> {
    for (const line of lines) {
      this.line(line);
      if (unfinishedWrites > 0) await drained();
      if (this.isClosed) return;
    }
  }

  /** A file's own text: as it is into a pipe, but with its control characters made visible on a terminal. */
  writeText(text: string): void {
    this.write(this.isTerminal ? text.replace(/\r\n?/g, '\n').replace(/[^\n\t]+/g, printable) : text);
  }

  writeBytes(bytes: Uint8Array): void {
    this.flush();
    this.enqueue(bytes);
  }

  flush(): void {
    if (this.buffer !== '') this.enqueue(this.buffer);
    this.buffer = '';
  }

  private enqueue(data: Uint8Array | string): void {
    if (this.sink) return this.writeToSink(this.sink, data);
    unfinishedWrites++;
    lastWrite = lastWrite.then(async () => {
      if (!this.isClosed) await this.send(data);
      unfinishedWrites--;
    });
  }

  private writeToSink(sink: (data: Uint8Array | string) => void, data: Uint8Array | string): void {
    try {
      if (!this.isClosed) sink(data);
    } catch (error) {
      this.isClosed = true;
      unreported = error;
    }
  }

  private async send(data: Uint8Array | string): Promise<void> {
    const stream = (this.stream ??= this.open());
    const error = await new Promise((resolve) => stream.write(data, resolve));
    if (!error) return;
    this.isClosed = true;
    if (!CLOSED_PIPE_CODES.includes(errorCode(error))) unreported = unwritable('the output', error);
  }

  private open(): Writable {
    const { descriptor: fd } = this;
    // Into a file, Node's standard streams do not notice a write that a full disk cuts short.
    const stream: Writable = fstatSync(fd).isFile()
      ? createWriteStream('', { fd, autoClose: false })
      : this.standard;
    // `send` gets the same errors through its callback.
    return stream.on('error', () => undefined);
  }

  private get standard(): NodeJS.WriteStream {
    return this.descriptor === 1 ? process.stdout : process.stderr;
  }
}

export const stdout: Output = new Output(1);
export const stderr: Output = new Output(2);

/** Waits until the readers have taken all that was flushed. Rejects, once, if it could not be written. */
export async function drained(): Promise<void> {
  await lastWrite;
  const failure = unreported;
  unreported = undefined;
  if (failure) throw failure;
}
