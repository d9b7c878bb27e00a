// Numbers, squares and dates as ChessBase stores them.
import { squareAt, type Square } from '../rules/square';

/** A record that cannot be what ChessBase wrote. The message says why. */
export class Damage extends Error {}

/** Gives the Damage that `read` throws. */
export function orDamage<Value>(read: () => Value): Value | Damage {
  try {
    return read();
  } catch (error) {
    if (error instanceof Damage) return error;
    throw error;
  }
}

export function bigEndian(bytes: Uint8Array, at: number, length: number): number {
  let number = 0;
  for (let i = at; i < at + length; i++) number = 256 * number + bytes[i];
  return number;
}

export function littleEndian(bytes: Uint8Array, at: number, length: number): number {
  let number = 0;
  for (let i = at + length - 1; i >= at; i--) number = 256 * number + bytes[i];
  return number;
}

export function signed(number: number, bytes: number): number {
  const unusedBits = 32 - 8 * bytes;
  return (number << unusedBits) >> unusedBits;
}

/** Squares are counted file by file: a1 is 0, a2 is 1 and b1 is 8. Higher bits are ignored. */
export function squareNumbered(number: number): Square {
  return squareAt((number >> 3) & 7, number & 7);
}

export function yearOf(date: number): number {
  return (date >> 9) & 0xfff;
}

function datePart(part: number, digits: number): string {
  return part === 0 ? '?'.repeat(digits) : String(part).padStart(digits, '0');
}

/** `1978.??.??` */
export function writeDate(date: number): string {
  return `${datePart(yearOf(date), 4)}.${datePart((date >> 5) & 15, 2)}.${datePart(date & 31, 2)}`;
}

/** `1:05:09` */
export function writeDuration(seconds: number): string {
  const twoDigits = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}
