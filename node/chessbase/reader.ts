// Reads a ChessBase base or archive: as batches for any thread to decode, as PGN, or one game at a time.
import { setImmediate } from 'node:timers/promises';
import type { GameBatch } from '../../core/chess/chessbase/batch';
import { gamesIn, type BaseGame } from '../../core/chess/chessbase/games';
import type { Charset } from '../../core/chess/chessbase/text';
import { visitGame, writeGame } from '../../core/chess/chessbase/visit';
import type { GameVisitor } from '../../core/chess/tree/visitor';
import { ChangedFile } from '../files/failure';
import type { FormatInput } from '../files/formatReader';
import { Omissions } from '../files/omissions';
import type { Base } from './base';
import { Bases } from './bases';
import { charsetFor } from './charset';

/** A batch becomes one table of the index. This makes it about as large as one of PGN. */
const GAMES_PER_TABLE = 2500;
/** Where games are decoded as they are read, so that output and cancelling need not wait long. */
const GAMES_PER_STEP = 100;

async function* batchesOf(input: FormatInput, charset: Charset, size: number): AsyncGenerator<GameBatch> {
  const bases = new Bases(input.path, charset, input.omissions);
  try {
    for (const base of bases.all()) {
      let done = 0;
      // Even a base with no game gives a batch, which tells of its faults.
      do {
        const batch = base.batch(done, size);
        done += batch.count;
        input.onProgress((bases.size * (base.before + done)) / Math.max(1, bases.records));
        yield batch;
        // The files are read synchronously, so nothing else lets a signal or a request in.
        await setImmediate();
      } while (done < base.count);
    }
    if (bases.hasChanged()) throw new ChangedFile(input.path);
  } finally {
    bases.close();
  }
}

export async function* readBatches(input: FormatInput): AsyncGenerator<GameBatch> {
  yield* batchesOf(input, await charsetFor(input.encoding, input.onGuess), GAMES_PER_TABLE);
}

async function* mapGames<Result>(
  input: FormatInput,
  use: (game: BaseGame) => Result,
): AsyncGenerator<Result[]> {
  const charset = await charsetFor(input.encoding, input.onGuess);
  for await (const batch of batchesOf(input, charset, GAMES_PER_STEP))
    yield Array.from(gamesIn(batch, charset, input.omissions), use);
}

export async function* readGames(input: FormatInput): AsyncGenerator<string> {
  let gap = '';
  for await (const games of mapGames(input, writeGame)) {
    if (games.length === 0) continue;
    yield `${gap}${games.join('\n\n')}\n`;
    gap = '\n';
  }
}

export function visitGames<Result>(
  input: FormatInput,
  newVisitor: () => GameVisitor<Result>,
): AsyncGenerator<Result[]> {
  return mapGames(input, (game) => visitGame(game, newVisitor()));
}

/** Goes straight to a game's records. Games must be asked for in their order. */
export class BaseTexts {
  private readonly bases: Bases;
  private readonly rest: Generator<Base>;
  private base?: Base;

  private constructor(
    path: string,
    private readonly charset: Charset,
  ) {
    this.bases = new Bases(path, charset, new Omissions());
    this.rest = this.bases.all();
  }

  static async open(path: string, encoding?: string): Promise<BaseTexts> {
    return new BaseTexts(path, await charsetFor(encoding));
  }

  /** `index` counts all records from 0. Empty if that is no game. */
  textOf(index: number): string {
    while (!this.base || index >= this.base.before + this.base.count) {
      const next = this.rest.next();
      if (next.done) return '';
      this.base = next.value;
    }
    const [game] = gamesIn(this.base.batch(index - this.base.before, 1), this.charset, new Omissions());
    return game ? writeGame(game) : '';
  }

  /** Since its files were opened. */
  hasChanged(): boolean {
    return this.bases.hasChanged();
  }

  close(): void {
    this.bases.close();
  }
}
