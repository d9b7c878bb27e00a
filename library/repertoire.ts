// Reads the files that `inRepertoire` names.
import { treesOf } from '../core/chess/convert/trees';
import type { Condition } from '../core/database/filters/types';
import { ChapterCollector } from '../core/repertoire/collector';
import { modelGamesOf } from '../core/repertoire/modelGames';
import { FileLister } from '../node/database/files';
import type { IndexerOptions } from '../node/database/indexer';
import { chunksOf } from '../node/files/chunks';
import { Source } from '../node/files/source';

export async function modelGamesIn(
  paths: readonly string[],
  { options, encoding }: IndexerOptions,
  warn: (message: string) => void,
): Promise<Condition> {
  const failures: unknown[] = [];
  const files = await new FileLister().list(paths, (error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
  const chapters = new ChapterCollector('either');
  for (const { path, language } of files) {
    if (!language.isChess) continue;
    for await (const { text, isOverflow } of chunksOf(new Source(path, { encoding }), language)) {
      for (const { tree, faults } of isOverflow ? [] : treesOf(language, text, options)) {
        if (faults.length > 0) warn(`a chapter of ${path} counts only up to its error: ${faults[0].message}`);
        const refusal = tree && chapters.add(path, tree);
        if (refusal) throw new RangeError(`in-repertoire: ${path}: ${refusal}`);
      }
    }
  }
  const { all } = chapters;
  if (all.length === 0)
    throw new RangeError(`in-repertoire: the repertoire in ${paths.join(', ')} has no move`);
  return modelGamesOf(all);
}
