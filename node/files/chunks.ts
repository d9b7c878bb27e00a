// Streams a file of any size as chunks of whole games.
import type { Language, Splitter } from '../../core/language/contract';
import { sliceAt } from '../../core/language/splitting';
import { FILE_START, locator, placeIn, type Excerpt, type LineColumn } from '../../core/text/lines';
import { EXIT, Failure } from './failure';
import { MEGABYTE, type Source } from './source';

/** The part of a language that chunking needs. A language with no splitter has one game per file. */
export type Splitting = Pick<Language, 'splitter'>;

export interface Chunk extends Excerpt {
  /** The rest of a game that is over the size limit: to be passed on, but not read. */
  readonly isOverflow: boolean;
  readonly isLast: boolean;
}

/** Usually holds a whole game, so the last cut is found without searching the whole chunk. */
const TAIL_LENGTH = 16 * 1024;
/** Enough for a game with no notes. */
const SHORT_TAIL_LENGTH = 1536;

export function endOf({ text, origin }: Excerpt): LineColumn {
  return placeIn(origin, locator(text)(text.length));
}

function lineStartBefore(text: string, offset: number): number {
  return (
    Math.max(text.lastIndexOf('\n', offset), text.includes('\n') ? -1 : text.lastIndexOf('\r', offset)) + 1
  );
}

/** An unfinished line may look like a place to cut, so it is left out. */
function cutsIn(splitter: Splitter, text: string, from: number): number[] {
  return splitter.cuts(text.slice(from, lineStartBefore(text, text.length))).map((cut) => from + cut);
}

function lastCut(splitter: Splitter, text: string, isUrgent: boolean): number | undefined {
  const cutInLast = (length: number): number | undefined =>
    cutsIn(splitter, text, length < text.length ? lineStartBefore(text, text.length - length) : 0).at(-1);
  const cheap = cutInLast(SHORT_TAIL_LENGTH) ?? cutInLast(TAIL_LENGTH) ?? cutInLast(text.length);
  // The last game start may be false, caused by the text breaking off there, so prefer the one before it.
  return cheap ?? (splitter.gameStarts(text).at(isUrgent ? -1 : -2) || undefined);
}

type LineCounting = 'counted' | 'uncounted';

/** With `uncounted`, line numbers are not tracked. That is quicker, but each chunk's `origin` is then meaningless. */
export async function* chunksOf(
  source: Source,
  language: Splitting,
  lines: LineCounting = 'counted',
): AsyncGenerator<Chunk> {
  const { splitter } = language;
  let isBlank = true;
  let lacksGame = splitter !== undefined && source.options.mustHoldGame && source.firstCharacter === 0;
  for await (const chunk of allChunksOf(source, language, lines)) {
    if (lacksGame && splitter) {
      isBlank &&= chunk.text.trim() === '';
      lacksGame = !holdsGame(splitter, chunk.text);
    }
    yield chunk;
  }
  if (lacksGame && !isBlank) throw new Failure(`${source.name} holds text, but no game`, EXIT.data);
}

/** Tries the start of the text first, which nearly always decides, so that a long game is not read twice. */
function holdsGame(splitter: Splitter, text: string): boolean {
  return [text.slice(0, SHORT_TAIL_LENGTH), text].some((each) => splitter.gameStarts(each).length > 0);
}

async function* allChunksOf(
  source: Source,
  { splitter }: Splitting,
  lines: LineCounting,
): AsyncGenerator<Chunk> {
  let pending = '';
  let origin = FILE_START;
  let isOverflow = false;
  let nextSearch = 0;
  const take = (length: number, isLast: boolean = false): Chunk => {
    const chunk = { text: pending.slice(0, length), origin, isOverflow, isLast };
    pending = pending.slice(length);
    if (!isLast && lines === 'counted') origin = endOf(chunk);
    nextSearch = 0;
    return chunk;
  };
  if (!splitter) {
    pending = await source.readAll();
    return yield take(pending.length, true);
  }
  const failures: unknown[] = [];
  for await (const block of untilFailure(source.blocks(), failures)) {
    pending += block;
    if (isOverflow) {
      const end = cutsIn(splitter, pending, 0).at(0);
      yield take(end ?? lengthBeforeTail(pending));
      isOverflow = end === undefined;
    }
    if (isOverflow || pending.length < Math.max(nextSearch, TAIL_LENGTH)) continue;
    const tooLong = splitter.longestGame + 2 * TAIL_LENGTH;
    const cut = lastCut(splitter, pending, pending.length >= tooLong);
    if (cut !== undefined) {
      yield take(cut);
    } else if (pending.length >= tooLong) {
      // A small archive can unpack to an endless text, so fail instead of skipping the rest of the game.
      if (source.isArchive) throw tooLongInArchive(source, splitter);
      const chunk = take(lengthBeforeTail(pending));
      yield chunk;
      // Otherwise it was text between games, and what follows is read as usual.
      isOverflow = splitter.endsInRefusedGame(chunk.text);
    } else {
      // Doubling keeps the searches through one long game linear.
      nextSearch = Math.min(2 * pending.length, tooLong);
    }
  }
  if (failures.length === 0 || pending !== '') yield take(pending.length, true);
  if (failures.length > 0) throw failures[0];
}

/** Collects an error in `failures` instead of throwing, so that the games read before it are still yielded. */
async function* untilFailure(blocks: AsyncIterable<string>, failures: unknown[]): AsyncGenerator<string> {
  try {
    yield* blocks;
  } catch (error) {
    failures.push(error);
  }
}

function tooLongInArchive({ name, bytesRead }: Source, { longestGame }: Splitter): Failure {
  const cause = `it unpacks to over ${longestGame / MEGABYTE} MB for one game, which is the limit`;
  return new Failure(
    `cannot read ${name} beyond ${Math.floor(bytesRead / MEGABYTE)} MB: ${cause}`,
    EXIT.data,
  );
}

/** The text's length without its tail, adjusted so that it splits no CRLF or surrogate pair. */
function lengthBeforeTail(text: string): number {
  const length = Math.max(0, text.length - TAIL_LENGTH);
  return /[\n\udc00-\udfff]/.test(text.charAt(length)) ? length + 1 : length;
}

/** Each game's text, with whatever stands between it and the next. */
export async function* gamesOf(source: Source, language: Splitting): AsyncGenerator<Excerpt> {
  for await (const chunk of chunksOf(source, language)) {
    if (chunk.isOverflow) continue;
    const starts = language.splitter?.gameStarts(chunk.text) ?? [0];
    // Text with no game in it is passed on only if it is the whole file, which may be no PGN at all.
    const isWholeFile = chunk.isLast && chunk.origin === FILE_START && chunk.text.trim() !== '';
    if (starts.length === 0 && !isWholeFile) continue;
    let { origin } = chunk;
    for (const text of sliceAt(chunk.text, starts.slice(1))) {
      yield { text, origin };
      origin = endOf({ text, origin });
    }
  }
}
