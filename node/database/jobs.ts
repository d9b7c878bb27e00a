// Splits a file into indexing jobs, each of which becomes one table.
import type { ChessOptions } from '../../core/chess/steps/language';
import type { IndexJob } from '../../core/database/indexing';
import { chunksOf } from '../files/chunks';
import type { GameFile } from '../files/folders';
import type { Source } from '../files/source';

/** A larger table repeats fewer names, but a search can pause only between tables. */
const TABLE_CHARACTERS = 2 * 2 ** 20;

/**
 * The same file always gives the same jobs. On a failure, the text read so far is yielded before the error is thrown.
 */
export async function* jobsOf(
  source: Source,
  { language }: GameFile,
  options: ChessOptions,
): AsyncGenerator<IndexJob> {
  let texts: string[] = [];
  let length = 0;
  let isOverflow = false;
  const take = (): IndexJob[] => {
    const job = {
      language: language.id,
      options,
      texts,
      isUnread: isOverflow,
      isEncodingGuessed: source.hasGuessedEncoding,
    };
    texts = [];
    length = 0;
    return job.texts.length > 0 ? [job] : [];
  };
  try {
    for await (const chunk of chunksOf(source, language, 'uncounted')) {
      if (chunk.isOverflow !== isOverflow) yield* take();
      isOverflow = chunk.isOverflow;
      texts.push(chunk.text);
      if ((length += chunk.text.length) >= TABLE_CHARACTERS) yield* take();
    }
  } catch (error) {
    yield* take();
    throw error;
  }
  yield* take();
}
