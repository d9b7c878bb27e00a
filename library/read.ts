// PGN to trees, from a file or a stream.
import { pgnLanguage } from '../core/chess/pgn/language';
import { chunksOf } from '../node/files/chunks';
import { Source } from '../node/files/source';
import { checkEncoding } from './encoding';
import { Games } from './games';
import { emitWarning } from './warnings';
import type { GameTree } from './tree';

export interface ReadOptions {
  /** For bytes that have no byte order mark, and are neither UTF-8 nor Windows-1252. */
  readonly encoding?: string;
  /** Told what is not carried over from a ChessBase base. The default is `process.emitWarning`. */
  readonly onWarning?: (message: string) => void;
}

/** The games of a file or a stream, one at a time, in memory that does not grow with it. */
export async function* readGames(
  input: string | AsyncIterable<Uint8Array | string>,
  options: ReadOptions = {},
): AsyncGenerator<GameTree, void, undefined> {
  if (typeof input !== 'string' && typeof input?.[Symbol.asyncIterator] !== 'function') {
    throw new TypeError('readGames takes a path or a stream');
  }
  const { encoding, onWarning = emitWarning } = options;
  await checkEncoding(encoding);
  const games = new Games();
  const source = new Source(input, { encoding, onLeftOut: onWarning });
  try {
    for await (const chunk of chunksOf(source, pgnLanguage)) {
      if (chunk.isOverflow) games.skip(chunk.text);
      else for (const game of games.in(chunk)) yield game;
    }
  } catch (error) {
    // PGN may break off in its last game, but another format gives only whole ones.
    if (source.format) yield* games.rest();
    throw error;
  }
  yield* games.rest();
}
