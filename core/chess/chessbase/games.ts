// Decodes the games of a batch.
import { EVALUATION_SIGNS } from '../pgn/signs';
import type { Position } from '../rules/position';
import { moveNumberAt } from '../rules/san';
import { Annotations, type MoveNotes } from './annotations';
import { linkOf, type GameBatch, type Losses } from './batch';
import { Damage, orDamage } from './bytes';
import { readHeader, type GameHeader } from './header';
import { MoveDecoder } from './moveDecoder';
import { readMoveRecord } from './moveRecord';
import type { MoveTree } from './moveTree';
import type { SharedTag } from './sharedTags';
import { resultNumbered, tagsOfGame } from './tags';
import type { Charset } from './text';

/** ChessBase's `=`, beside those that we write. */
const EVALUATIONS = [11, ...EVALUATION_SIGNS];

/** Good only until the next game is asked for. */
export interface BaseGame {
  /** Among the records of its batch. */
  readonly index: number;
  readonly tags: readonly SharedTag[];
  readonly start: Position;
  readonly tree: MoveTree;
  /** By a move's number, or START. */
  readonly notes?: ReadonlyMap<number, MoveNotes>;
  readonly result: string;
}

class BatchDecoder {
  private readonly decoder: MoveDecoder;

  constructor(
    private readonly batch: GameBatch,
    private readonly charset: Charset,
    private readonly losses: Losses,
    private readonly skipsNotes: boolean,
  ) {
    this.decoder = new MoveDecoder(batch.data);
  }

  /** Nothing for a record that gives no game. */
  gameAt(index: number): BaseGame | undefined {
    const { batch, losses } = this;
    const header = readHeader(batch.headers, index);
    if (header.kind === 'damaged')
      return void this.damaged(index, batch.faults.get(index) ?? 'its header is damaged');
    if (header.kind !== 'game')
      return void losses.leaveOut(header.kind === 'text' ? 'guiding text' : 'deleted game');
    const game = orDamage(() => this.decode(index, header));
    return game instanceof Damage ? void this.damaged(index, game.message) : game;
  }

  private decode(index: number, header: GameHeader): BaseGame | undefined {
    const { batch, decoder, losses } = this;
    const { tree } = decoder;
    const { data } = batch;
    const from = index === 0 ? 0 : linkOf(batch, index - 1, 'annotationsEnd');
    const movesEnd = linkOf(batch, index, 'movesEnd');
    const end = linkOf(batch, index, 'annotationsEnd');
    const fault = batch.faults.get(index);
    if (from === movesEnd) throw new Damage(fault);
    const moves = readMoveRecord(decoder, data, from, movesEnd);
    if (!moves) return void losses.leaveOut('game in a rare move encoding', 'games in rare move encodings');
    // A damaged byte may read as the end of the game. Spare bytes alone prove nothing: sound records have them too.
    if (moves.hasSpareBytes && header.fullMoves > moveNumberAt(tree.plies) && !moves.isSetUp)
      throw new Damage('its moves break off');
    if (fault) this.damaged(index, fault);
    const result = resultNumbered(header.result);
    const tags = tagsOfGame(batch, index, header, moves, tree.plies);
    const lastSign = result === '*' && tree.plies > 0 ? header.evaluation : 0;
    if (movesEnd === end && lastSign === 0)
      return { index, tags, start: moves.start, tree, notes: undefined, result };
    const annotations = new Annotations(losses, this.charset, this.skipsNotes);
    if (!annotations.read(data, movesEnd, end, tree))
      this.damaged(index, 'some of its annotations are damaged');
    if (lastSign !== 0) {
      const { nags } = annotations.of(tree.plies - 1);
      if (!nags.some((nag) => nag === lastSign || EVALUATIONS.includes(nag))) nags.push(lastSign);
    }
    tags.push(...annotations.tags);
    return { index, tags, start: moves.start, tree, notes: annotations.notes, result };
  }

  private damaged(index: number, cause: string): void {
    this.losses.damaged(`game ${this.batch.first + index}`, cause);
  }
}

/** The sound games. `skipsNotes` is quicker, for a caller that looks at neither comments nor signs. */
export function* gamesIn(
  batch: GameBatch,
  charset: Charset,
  losses: Losses,
  skipsNotes: boolean = false,
): Generator<BaseGame> {
  for (const [file, cause] of batch.fileFaults) losses.damaged(file, cause);
  const decoder = new BatchDecoder(batch, charset, losses, skipsNotes);
  for (let index = 0; index < batch.count; index++) {
    const game = decoder.gameAt(index);
    if (game) yield game;
  }
}
