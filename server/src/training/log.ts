// The stored format of the user's progress: one JSON object to a line. docs/training.md describes it.
import { t } from '../../../core/text/l10n';
import type { Attempt, TrainingProgress } from '../../../core/training/progress';
import type { Work } from '../../../core/work/work';

const FORMAT_VERSION = 1;
/** With its zone, so that it means the same on every machine. */
const TIME = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;
const LINES_PER_STEP = 256;

export function writeRecord({ time, position, move, right, pgn }: Attempt): string {
  return JSON.stringify({
    v: FORMAT_VERSION,
    time: new Date(time).toISOString(),
    position,
    move,
    right,
    pgn,
  });
}

function fieldsOf(json: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(json)) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}

function readRecord(line: string): Attempt | 'later' | 'damaged' {
  // Where two logs were joined, a whole record may follow a torn one.
  const { v, time, position, move, right, pgn } =
    fieldsOf(line) ?? fieldsOf(line.slice(line.lastIndexOf('{"'))) ?? {};
  if (typeof v === 'number' && v > FORMAT_VERSION) return 'later';
  const moment = typeof time === 'string' && TIME.test(time) ? Date.parse(time) : NaN;
  if (v !== FORMAT_VERSION || Number.isNaN(moment)) return 'damaged';
  if (typeof position !== 'string' || typeof move !== 'string' || typeof right !== 'boolean')
    return 'damaged';
  return { time: moment, position, move, right, pgn: typeof pgn === 'string' ? pgn : undefined };
}

/** Adds a log's records to `progress`, and says which lines it passed over. */
export function* readLog(name: string, text: string, progress: TrainingProgress): Work<string[]> {
  const passedOver = { later: [] as number[], damaged: [] as number[] };
  for (const [index, spaced] of text.split(/\r\n?|\n/).entries()) {
    // This takes a byte order mark too.
    const line = spaced.trim();
    if (line === '') continue;
    const record = readRecord(line);
    if (typeof record === 'string') passedOver[record].push(index + 1);
    else progress.add(record);
    if (index % LINES_PER_STEP === 0) yield;
  }
  const { later, damaged } = passedOver;
  const notes: string[] = [];
  if (damaged.length > 0)
    notes.push(
      t(
        '{0}, line {1}: not a whole record. Such lines are passed over: {2}.',
        name,
        damaged[0],
        damaged.length,
      ),
    );
  if (later.length > 0)
    notes.push(
      t(
        '{0}, line {1}: from a later Scoresheet. Such lines are passed over: {2}.',
        name,
        later[0],
        later.length,
      ),
    );
  return notes;
}
