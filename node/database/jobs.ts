// Splits a file into indexing jobs, each of which becomes one table.
import type { ChessOptions } from '../../core/chess/steps/language';
import { chunksOf } from '../files/chunks';
import type { GameFile } from '../files/folders';
import type { Source } from '../files/source';
import type { TableJob } from './worker';

/** A larger table repeats fewer names, but a search can pause only between tables. */
const TABLE_CHARACTERS = 2 * 2 ** 20;

/** A smaller file is quickly indexed anew when games are added to it. */
const SMALLEST_WITH_TAIL = 256 * 1024;

/** About what a game without notes takes as PGN. */
const GAME_CHARACTERS = 700;

/** How much work a job is, in characters of PGN. */
export function sizeOf(job: TableJob): number {
  if ('batch' in job) return GAME_CHARACTERS * job.batch.count + job.batch.data.length;
  return job.texts.reduce((sum, text) => sum + text.length, 0);
}

export function jobsOf(source: Source, file: GameFile, options: ChessOptions): AsyncGenerator<TableJob> {
  return source.format?.isBase ? batchJobsOf(source) : textJobsOf(source, file, options);
}

async function* batchJobsOf(source: Source): AsyncGenerator<TableJob> {
  const { encoding } = source.options;
  for await (const batch of source.batches())
    yield { batch, encoding, isEncodingGuessed: source.hasGuessedEncoding };
}

/** On a failure, the text read so far is yielded before the error is thrown. */
async function* textJobsOf(
  source: Source,
  { language, size }: GameFile,
  options: ChessOptions,
): AsyncGenerator<TableJob> {
  let texts: string[] = [];
  let start = source.firstCharacter;
  let length = 0;
  let isOverflow = false;
  let isTail = false;
  const take = (): TableJob[] => {
    const job = {
      language: language.id,
      options,
      texts,
      isUnread: isOverflow,
      isEncodingGuessed: source.hasGuessedEncoding,
      checkpoint: isOverflow ? undefined : source.checkpointBefore(start),
      isTail,
    };
    texts = [];
    start += length;
    length = 0;
    return job.texts.length > 0 ? [job] : [];
  };
  try {
    for await (const chunk of chunksOf(source, language, 'uncounted')) {
      const isLast =
        chunk.isLast && size >= SMALLEST_WITH_TAIL && source.checkpointBefore(start) !== undefined;
      if (chunk.isOverflow !== isOverflow || isLast) yield* take();
      isOverflow = chunk.isOverflow;
      isTail = isLast;
      texts.push(chunk.text);
      if ((length += chunk.text.length) >= TABLE_CHARACTERS) yield* take();
    }
  } catch (error) {
    yield* take();
    throw error;
  }
  yield* take();
}
