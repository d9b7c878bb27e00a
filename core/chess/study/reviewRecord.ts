// `[%reviewed …]` ends each reviewed line. It holds what the review found, and tells what that wrote from the author's.
import { hashOfText } from '../../text/hashes';
import { BLACK, WHITE, type Colour } from '../rules/piece';
import type { VisitedLine } from './visits';

export const RECORD_COMMAND = 'reviewed';

/** One position of the line, and what was written at the move that led to it. */
export interface RecordEntry {
  readonly score?: string;
  /** The engine's line from here, which is kept only before and after a fault. */
  readonly line: readonly string[];
  readonly wroteScore: boolean;
  /** The start of the previous entry's line was added as a variation. */
  readonly wroteVariation: boolean;
}

/** Its last entry is for the move at which it stands. */
export interface ReviewRecord {
  readonly version: 2;
  /** Of the line's positions. */
  readonly checksum: string;
  readonly sides: readonly Colour[];
  readonly entries: readonly RecordEntry[];
}

/** It has an entry for each move of the main line, wherever it stands: the score and the variation that were written. */
export interface FirstRecord {
  readonly version: 1;
  readonly entries: readonly { readonly score?: string; readonly line: readonly string[] }[];
}

const NO_SCORE = '-';
const AUTHORS_SCORE = '=';
const WITH_VARIATION = '+';
const WIDTH = 72;
const SIDE_LETTERS: Readonly<Record<Colour, string>> = { [WHITE]: 'w', [BLACK]: 'b' };

export function shortHash(text: string): string {
  return (hashOfText(text) >>> 0).toString(36);
}

export function checksumOf(line: VisitedLine): string {
  return shortHash(line.map(({ key }) => key).join());
}

function readEntry(word: string): RecordEntry {
  const [head, ...line] = word.split(',');
  const score = head.replace(AUTHORS_SCORE, '').replace(WITH_VARIATION, '');
  return {
    score: score === NO_SCORE ? undefined : score,
    line,
    wroteScore: score !== NO_SCORE && !head.includes(AUTHORS_SCORE),
    wroteVariation: head.includes(WITH_VARIATION),
  };
}

/** Takes the command's value. Nothing for a later version's. */
export function readRecord(value: string): ReviewRecord | FirstRecord | undefined {
  // Some programs wrap a line after a comma.
  const words = value.replace(/,\s+/g, ',').split(/\s+/);
  if (!words[0].startsWith('v')) return { version: 1, entries: words.map(readEntry) };
  const [version, checksum = '', letters = ''] = words[0].split(',');
  if (version !== 'v2') return undefined;
  const sides = [WHITE, BLACK].filter((colour) => letters.includes(SIDE_LETTERS[colour]));
  return { version: 2, checksum, sides, entries: words.slice(1).map(readEntry) };
}

function writeEntry({ score, line, wroteScore, wroteVariation }: RecordEntry): string {
  const head = score === undefined ? NO_SCORE : (wroteScore ? '' : AUTHORS_SCORE) + score;
  return [head + (wroteVariation ? WITH_VARIATION : ''), ...line].join(',');
}

/** It is wrapped here, because formatting never wraps comments. */
export function writeRecord({ checksum, sides, entries }: ReviewRecord, lineBreak: string): string {
  const lines = [`[%${RECORD_COMMAND} v2,${checksum},${sides.map((side) => SIDE_LETTERS[side]).join('')}`];
  for (const entry of entries.map(writeEntry)) {
    if (lines[lines.length - 1].length + entry.length < WIDTH) lines[lines.length - 1] += ` ${entry}`;
    else lines.push(entry);
  }
  return `${lines.join(lineBreak)}]`;
}
