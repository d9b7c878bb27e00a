// Takes the fingerprints of a text's games while it is being checked.
import type { Move } from '../../chess/rules/move';
import type { Position } from '../../chess/rules/position';
import type { GameEnd, GameStart, GameVisitor } from '../../chess/tree/visitor';
import type { Span } from '../../text/edits';
import { writeSetUp } from '../table';
import { Fingerprinter, MOST_PLIES, type Fingerprint } from './fingerprint';

const SLAB_LENGTH = 8 * MOST_PLIES;
/** Enough to tell the moves of one position apart. */
const MOVE_BITS = 0xffff;

/** Many games' moves share one array, since making an array costs more than filling it. */
let slab = new Uint16Array(0);
let slabUsed = 0;

export interface FingerprintedGame extends Span {
  readonly fingerprint: Fingerprint;
}

/** A visitor that is reused for many games. Call `nextGame` before each, since a reader may abandon a game halfway. */
export class FingerprintReader implements GameVisitor<GameEnd> {
  /** The games that have a fingerprint and no error. */
  readonly games: FingerprintedGame[] = [];
  private readonly fingerprinter = new Fingerprinter();
  private first?: Position;
  private plies = 0;
  private hasVariations = false;

  nextGame(): this {
    if (slabUsed + MOST_PLIES > slab.length) {
      slab = new Uint16Array(SLAB_LENGTH);
      slabUsed = 0;
    }
    this.fingerprinter.nextGame();
    this.plies = 0;
    return this;
  }

  tag(name: string, value: string): void {
    this.fingerprinter.tag(name, value);
  }

  start({ position }: GameStart): void {
    this.first = position;
  }

  mainLine(moves: readonly Move[], count: number, hasVariations: boolean): void {
    if (count > MOST_PLIES) return;
    const codes = slab;
    const first = slabUsed;
    for (let at = 0; at < count; at++) codes[first + at] = moves[at] & MOVE_BITS;
    this.plies = count;
    this.hasVariations = hasVariations;
  }

  end(end: GameEnd): GameEnd {
    const { first, plies, hasVariations } = this;
    if (!first || plies === 0) return end;
    const fingerprint = this.fingerprinter.fingerprintOf({
      setUp: writeSetUp(first),
      isChess960: first.chess960,
      moves: slab.subarray(slabUsed, (slabUsed += plies)),
      hasVariations,
      result: end.result,
    });
    if (fingerprint) this.games.push({ start: end.start, end: end.end, fingerprint });
    return end;
  }
}
