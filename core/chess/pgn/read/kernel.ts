// Starts the WebAssembly kernel (see the folder `kernel`), and gives it a text and a position to work on.
import { KERNEL_BINARY } from '../../generated/kernel';
import type { Position } from '../../rules/position';
import { NO_SQUARE, SQUARES } from '../../rules/square';
import { BOARD, EVENTS, LONGEST_TEXT, MEMORY_END, MOVES, SUMMARY, TAGS, TEXT } from './tape';

declare const WebAssembly: {
  Memory: new (size: { initial: number }) => { buffer: ArrayBuffer };
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: KernelCalls };
};
declare function atob(base64: string): string;
declare class TextEncoder {
  encodeInto(text: string, into: Uint8Array): { written: number };
}

const PAGE_BYTES = 65_536;
/** The full reader takes about as long for this many characters as the kernel takes to start. */
const BULK_LENGTH = 8 * 1024;

/** So much text is copied to the kernel at a time, unless one game needs more. */
export const USUAL_WINDOW = 128 * 1024;

interface KernelCalls {
  takeText(bytes: number, length: number): void;
  countLineBreaks(from: number, to: number): number;
  readTags(from: number): number;
  isFullOfTags(): number;
  forgetTags(): void;
  setUp(turn: number, castlingRooks: number, passed: number, quietMoves: number, moveNumber: number): void;
  readMoves(from: number): number;
  readBaseMoves(length: number): number;
}

export class Kernel {
  readonly calls: KernelCalls;
  /** All of its memory. */
  readonly bytes: Uint8Array;
  readonly summary: Int32Array;
  readonly tags: Int32Array;
  readonly moves: Int32Array;
  readonly events: Int32Array;
  /** Which part of which text it has. Readers take turns, game by game. */
  base: number = 0;
  limit: number = 0;
  private source = '';
  private start?: Position;
  private readonly text: Uint8Array;
  private readonly encoder = new TextEncoder();

  constructor() {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(MEMORY_END / PAGE_BYTES) });
    const { buffer } = memory;
    const letters = atob(KERNEL_BINARY);
    const binary = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
    this.calls = new WebAssembly.Instance(new WebAssembly.Module(binary), { env: { memory } }).exports;
    this.summary = new Int32Array(buffer, SUMMARY);
    this.tags = new Int32Array(buffer, TAGS);
    this.moves = new Int32Array(buffer, MOVES);
    this.events = new Int32Array(buffer, EVENTS);
    this.bytes = new Uint8Array(buffer);
    this.text = new Uint8Array(buffer, TEXT, 3 * LONGEST_TEXT);
  }

  holds(text: string, offset: number): boolean {
    if (text !== this.source) return false;
    // Comparing a string with itself is instant, while an equal copy is compared in full.
    this.source = text;
    return offset >= this.base && offset < this.limit;
  }

  /** `length` is at most LONGEST_TEXT. */
  load(text: string, from: number, length: number = USUAL_WINDOW): void {
    const part = text.slice(from, from + length);
    this.calls.takeText(this.encoder.encodeInto(part, this.text).written, part.length);
    this.source = text;
    this.base = from;
    this.limit = from + part.length;
  }

  /** The position must be legal, and stay as it is. */
  setUp(start: Position): void {
    if (start === this.start) return;
    this.start = start;
    SQUARES.forEach((square, number) => (this.bytes[BOARD + number] = start.board[square]));
    const passed = start.passedSquare === NO_SQUARE ? NO_SQUARE : SQUARES.indexOf(start.passedSquare);
    this.calls.setUp(start.turn, start.castlingRooks, passed, start.halfmoveClock, start.moveNumber);
  }
}

let kernel: Kernel | 'unavailable' | undefined;
let lengthAsked = 0;

/** Nothing until the texts asked for add up to bulk work, or where the host runs no WebAssembly. */
export function kernelFor(length: number): Kernel | undefined {
  lengthAsked += length;
  try {
    if (lengthAsked >= BULK_LENGTH) kernel ??= new Kernel();
  } catch {
    kernel = 'unavailable';
  }
  return kernel === 'unavailable' ? undefined : kernel;
}
