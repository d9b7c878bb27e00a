// Long work is done in slices, so that requests are answered meanwhile.
import { LSPErrorCodes, RAL, ResponseError, type CancellationToken } from 'vscode-languageserver';
import type { Work } from '../../core/database/work';
import type { GameDocument } from './document/document';
import type { Section } from './document/section';

const SLICE_MILLISECONDS = 4;
const BACKGROUND_SLICE_MILLISECONDS = 1;
const KEYSTROKE_MILLISECONDS = 25;

/** Tells when the current slice is used up. */
export function sliceTimer(milliseconds: number = SLICE_MILLISECONDS): () => boolean {
  const end = performance.now() + milliseconds;
  return () => performance.now() > end;
}

export function nextSlice(): Promise<void> {
  return new Promise((resolve) => RAL().timer.setImmediate(resolve));
}

function throwIfCancelled(token: CancellationToken | undefined): void {
  if (token?.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled');
}

/** For a loop to await at each turn. It lets other work in when the slice is used up. */
type Pacer = () => Promise<void> | undefined;

function pacer(milliseconds: number, rest: () => Promise<void>, token?: CancellationToken): Pacer {
  let isUsedUp = sliceTimer(milliseconds);
  const pause = async (): Promise<void> => {
    await rest();
    throwIfCancelled(token);
    isUsedUp = sliceTimer(milliseconds);
  };
  return () => (isUsedUp() ? pause() : undefined);
}

let lastKeystroke = -Infinity;

export function noteKeystroke(): void {
  lastKeystroke = performance.now();
}

/** A keystroke's answers take many turns of the event loop, and a slice between each two would add up. */
async function afterKeystroke(): Promise<void> {
  await nextSlice();
  const wait = lastKeystroke + KEYSTROKE_MILLISECONDS - performance.now();
  if (wait > 0) await new Promise<void>((resolve) => RAL().timer.setTimeout(resolve, wait));
}

export function backgroundPacer(token?: CancellationToken): Pacer {
  return pacer(BACKGROUND_SLICE_MILLISECONDS, afterKeystroke, token);
}

async function paced<Result>(work: Work<Result>, pause: Pacer): Promise<Result> {
  for (let step = work.next(); ; step = work.next()) {
    // Also at the end, or a row of short works would never let anything in.
    const paused = step.done ? nextSlice() : pause();
    if (paused) await paused;
    if (step.done) return step.value;
  }
}

/** For work that a keystroke waits for. */
export function inSlices<Result>(work: Work<Result>, token?: CancellationToken): Promise<Result> {
  return paced(work, pacer(SLICE_MILLISECONDS, nextSlice, token));
}

/** For work that gives way to typing. */
export function inBackground<Result>(work: Work<Result>, token?: CancellationToken): Promise<Result> {
  return paced(work, backgroundPacer(token));
}

/** Gathers something from every section. Gives up, in the way that LSP expects, if the text changes first. */
export async function fromEverySection<T>(
  document: GameDocument,
  token: CancellationToken,
  gather: (section: Section, index: number) => readonly T[],
): Promise<T[]> {
  const { sections } = document;
  const throwIfOutdated = (): void => {
    throwIfCancelled(token);
    if (document.sections !== sections)
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The text changed');
  };
  // On opening, an editor asks for outlines and folds at once. Sharing the slices would hold the problems back.
  await document.checking;
  throwIfOutdated();
  const found: T[] = [];
  let isUsedUp = sliceTimer();
  for (const [index, section] of sections.entries()) {
    if (isUsedUp()) {
      await nextSlice();
      throwIfOutdated();
      isUsedUp = sliceTimer();
    }
    for (const each of gather(section, index)) found.push(each);
  }
  return found;
}

/** Remembers a result for as long as its section is in the document. */
export function oncePerSection<T>(work: (section: Section) => T): (section: Section) => T {
  const results = new WeakMap<Section, T>();
  return (section) => {
    if (!results.has(section)) results.set(section, work(section));
    return results.get(section) as T;
  };
}
