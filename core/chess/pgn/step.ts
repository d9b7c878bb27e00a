import type { Span } from '../../text/edits';
import type { Laws } from '../rules/automaticDraws';
import { startPosition } from '../rules/fen';
import { NO_MOVE, type Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { RuleSet } from '../rules/rules';
import type { ChessScene } from '../steps/scene';
import { ChessStep } from '../steps/step';
import type { WrittenStart } from '../steps/writtenStart';
import { writtenStart } from './edit/start';
import { placeAfter, tokenIndexBefore, wholeOf, type PgnGame } from './game';
import { notesAt } from './notes';
import { lastPlayed, positionIn } from './play/replay';
import { pgnScene } from './scene';
import type { Line, WrittenMove, Place } from './syntax/lines';
import type { Token } from './syntax/token';
import { lawsOf } from './tags/laws';

/** A move that was played, or the start. */
export class PgnStep extends ChessStep {
  readonly rules: RuleSet = 'full';

  private constructor(
    readonly game: PgnGame,
    readonly line: Line,
    readonly at: number,
    /** Where the cursor was, which may be past the last valid move or above a variation's first. */
    readonly asked: Place = { line, at },
  ) {
    super();
  }

  static start(game: PgnGame): PgnStep {
    return new PgnStep(game, game.main, -1);
  }

  static at(game: PgnGame, place: Place): PgnStep {
    const { line, at } = lastPlayed(place);
    return new PgnStep(game, line, at, place);
  }

  /** The step at a cursor. A move number belongs to its move, and a gap between tokens to the earlier token. */
  static atOffset(game: PgnGame, offset: number): PgnStep {
    const { tokens } = game;
    let index = tokenIndexBefore(game, offset);
    const isOnMove = tokens[index]?.kind === 'word' && tokens[index].end >= offset;
    const next = tokens.at(index + 1);
    if (!isOnMove && next?.start === offset && (next.kind === 'word' || next.kind === 'number')) index++;
    const { line, at } = placeAfter(game, index);
    return PgnStep.at(game, { line, at: tokens[index]?.kind === 'number' ? at + 1 : at });
  }

  get node(): WrittenMove | undefined {
    return this.at < 0 ? undefined : this.line.nodes[this.at];
  }

  /** The move's signs and comments, or those before the game's first move. */
  get notes(): readonly Token[] {
    return notesAt(this);
  }

  get index(): number {
    return this.line.firstIndex + this.at;
  }

  get lastIndex(): number {
    const { line } = this.withWholeLine();
    return line.firstIndex + line.played - 1;
  }

  get move(): Move {
    return this.node?.move ?? NO_MOVE;
  }

  get isOrthodox(): boolean {
    return this.game.setup.start !== undefined;
  }

  get isDiagram(): boolean {
    return this.game.setup.diagram !== undefined;
  }

  override get laws(): Laws {
    return lawsOf(this.game.tags);
  }

  get span(): Span {
    const { game, node } = this;
    const end = game.tags.at(-1)?.end ?? game.start;
    return node ? { start: node.token.start, end: node.token.end } : { start: end, end };
  }

  previous(): PgnStep | undefined {
    return this.index > 0 ? this.seek(this.index - 1) : undefined;
  }

  next(): PgnStep[] {
    if (this.line.unread) return this.withWholeLine().next();
    const steps: PgnStep[] = [];
    const gather = (line: Line, at: number): void => {
      if (at < line.played) steps.push(new PgnStep(this.game, line, at));
      for (const variation of line.nodes.at(at)?.variations ?? []) gather(variation, 0);
    };
    gather(this.line, this.at + 1);
    return steps;
  }

  seek(index: number): PgnStep {
    if (this.line.unread && index > this.index) return this.withWholeLine().seek(index);
    let { line } = this;
    while (line.parent && index < line.firstIndex) line = line.parent;
    return PgnStep.at(this.game, { line, at: index - line.firstIndex });
  }

  position(): Position {
    if (this.isOrthodox) return positionIn(this.line, this.at + 1);
    return (this.game.setup.diagram ?? startPosition()).clone();
  }

  /** Uses standard notation, because the plain sentence is numbered in half-moves. */
  override caption(): string {
    const notation = this.notation();
    return notation ? `${notation} · ${this.description()}` : this.description();
  }

  writtenStart(): WrittenStart {
    return writtenStart(this.game);
  }

  scene(): ChessScene {
    const step = this.withWholeLine();
    return pgnScene(step.game, step, step);
  }

  /** The same step, in the whole game if this reading stops at it. */
  withWholeLine(): PgnStep {
    return this.line.unread ? PgnStep.atOffset(wholeOf(this.game), this.span.end) : this;
  }
}
