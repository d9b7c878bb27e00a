// Takes the fingerprints of a text's games while it is being checked.
import type { Move } from '../../chess/rules/move';
import type { Position } from '../../chess/rules/position';
import type { GameEnd, GameStart, GameVisitor } from '../../chess/tree/visitor';
import type { Span } from '../../text/edits';
import { withRoom } from '../../work/growing';
import { writeSetUp } from '../table';
import { GAME_LENGTH, MOVE_LENGTH } from '../usualLengths';
import { FINGERPRINT_WIDTH, MOST_PLIES, type Fingerprints } from './fingerprint';
import { Fingerprinter } from './fingerprinter';

const fingerprinter = new Fingerprinter();

/** A visitor that is reused for many games. Call `nextGame` before each. */
export class FingerprintReader implements GameVisitor<GameEnd>, Fingerprints {
  /** The games that have a fingerprint and no error. */
  readonly games: Span[] = [];
  rows: Int32Array;
  moves: Uint16Array;
  private first?: Position;
  private firstMove = 0;
  private plies = 0;
  private hasVariations = false;

  constructor(textLength: number = 0) {
    this.rows = new Int32Array(FINGERPRINT_WIDTH * Math.ceil(textLength / GAME_LENGTH));
    this.moves = new Uint16Array(Math.ceil(textLength / MOVE_LENGTH));
  }

  /** Without the spare room. */
  get fingerprints(): Fingerprints {
    const rows = this.rows.subarray(0, FINGERPRINT_WIDTH * this.games.length);
    return { rows, moves: this.moves.subarray(0, this.firstMove) };
  }

  nextGame(): this {
    fingerprinter.nextGame();
    this.plies = 0;
    return this;
  }

  tag(name: string, value: string, _quoted?: string, number?: number): void {
    fingerprinter.tag(name, value, number);
  }

  start({ position }: GameStart): void {
    this.first = position;
  }

  mainLine(moves: ArrayLike<Move>, count: number, hasVariations: boolean): void {
    if (count > MOST_PLIES) return;
    const { firstMove } = this;
    const codes = (this.moves = withRoom(this.moves, firstMove + count));
    // Their low 16 bits tell the moves of one position apart.
    for (let at = 0; at < count; at++) codes[firstMove + at] = moves[at];
    this.plies = count;
    this.hasVariations = hasVariations;
  }

  end(end: GameEnd): GameEnd {
    const { first, moves, firstMove, plies, hasVariations } = this;
    if (!first || plies === 0) return end;
    const { result } = end;
    const game = {
      setUp: writeSetUp(first),
      isChess960: first.chess960,
      moves,
      firstMove,
      plies,
      hasVariations,
      result,
    };
    if (!fingerprinter.finish(game)) return end;
    const at = FINGERPRINT_WIDTH * this.games.length;
    const rows = (this.rows = withRoom(this.rows, at + FINGERPRINT_WIDTH));
    for (let field = 0; field < FINGERPRINT_WIDTH; field++) rows[at + field] = fingerprinter.row[field];
    this.games.push(end);
    this.firstMove += plies;
    return end;
  }
}
