import { FILE_START, type Excerpt } from '../../core/text/lines';
import { gamesOf, type Splitting } from '../../node/files/chunks';
import { usageFailure } from '../../node/files/failure';
import type { Source } from '../../node/files/source';
import { counted } from '../report';

/** The game that `--game` names, or the file's only one. */
export async function pickGame(source: Source, language: Splitting, number?: number): Promise<Excerpt> {
  let only: Excerpt = { text: '', origin: FILE_START };
  let count = 0;
  for await (const game of gamesOf(source, language)) {
    if (++count === number) return game;
    if (count > 1 && number === undefined)
      throw usageFailure(`${source.name} holds several games: pick one with --game N`);
    only = game;
  }
  if (number !== undefined)
    throw usageFailure(`there is no game ${number}: ${source.name} holds ${counted(count, 'game')}`);
  return only;
}
