// What a job on any thread needs to decode a batch.
import type { GameBatch } from '../../core/chess/chessbase/batch';
import { gamesIn, type BaseGame } from '../../core/chess/chessbase/games';
import type { Omissions } from '../files/omissions';
import { charsetFor } from './charset';

export { problemsIn } from '../../core/chess/chessbase/problems';
export { visitGame } from '../../core/chess/chessbase/visit';

/** Some games of a base, for any thread. */
export interface BatchJob {
  readonly batch: GameBatch;
  readonly encoding?: string;
}

/** `skipsNotes` is quicker, for a caller that looks at neither comments nor signs. */
export async function gamesOfJob(
  { batch, encoding }: BatchJob,
  omissions: Omissions,
  skipsNotes: boolean,
): Promise<Iterable<BaseGame>> {
  return gamesIn(batch, await charsetFor(encoding), omissions, skipsNotes);
}
