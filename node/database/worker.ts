import { indexGames, type IndexJob } from '../../core/database/indexing';
import type { TableData } from '../../core/database/table';
import { finished } from '../../core/work/work';

export function doJob(job: IndexJob): TableData {
  return finished(indexGames(job));
}
