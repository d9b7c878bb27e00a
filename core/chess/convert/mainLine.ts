// The visitor for the formats that hold nothing but a game's main line.
import { t } from '../../text/l10n';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { writeUci } from '../rules/uci';
import type { GameEnd, GameStart, GameVisitor, Note, PlayedMove, TagPair } from '../tree/visitor';

export type Extra = 'tags' | 'comments' | 'signs' | 'variations' | 'result';

export interface MainLine extends GameEnd {
  /** None for a variant that is not chess, or a FEN that does not read. */
  readonly position?: Position;
  readonly moves: readonly Move[];
  /** The players and the event. */
  readonly tags: readonly TagPair[];
  /** What else the game holds. */
  readonly extras: ReadonlySet<Extra>;
}

export class MainLineReader implements GameVisitor<MainLine> {
  private position?: Position;
  private moves: Move[] = [];
  private readonly tags: TagPair[] = [];
  private readonly extras = new Set<Extra>();
  private depth = 0;

  tag(name: string, value: string): void {
    if (name === 'White' || name === 'Black' || name === 'Event') this.tags.push({ name, value });
    if (name !== 'FEN' && name !== 'SetUp') this.extras.add('tags');
  }

  start({ position }: GameStart): void {
    this.position = position;
  }

  move({ move }: PlayedMove): void {
    if (this.depth === 0) this.moves.push(move);
  }

  bareMoves(moves: ArrayLike<Move>, count: number): void {
    this.moves = new Array<Move>(count);
    for (let at = 0; at < count; at++) this.moves[at] = moves[at];
  }

  note({ kind }: Note): void {
    if (kind === 'comment' || kind === 'sign') this.extras.add(kind === 'sign' ? 'signs' : 'comments');
  }

  enter(): void {
    this.extras.add('variations');
    this.depth++;
  }

  leave(): void {
    this.depth--;
  }

  end(end: GameEnd): MainLine {
    const { position, moves, tags, extras } = this;
    if (end.result !== '*') extras.add('result');
    // Keep the spread last. Placed first, it makes V8 allocate each game in the old heap, which triples memory use.
    return { position, moves, tags, extras, ...end };
  }
}

/** The sentence that says what a target cannot hold, if there is any such thing. */
export function leftOut(extras: ReadonlySet<Extra>): string[] {
  const names: Record<Extra, string> = {
    tags: t('tags'),
    comments: t('comments'),
    signs: t('signs'),
    variations: t('variations'),
    result: t('the result'),
  };
  const named = Object.entries(names).flatMap(([extra, name]) =>
    [...extras].some((each) => each === extra) ? name : [],
  );
  return named.length > 0
    ? [t('Left out, since the target has no place for them: {0}.', named.join(', '))]
    : [];
}

export function writeUciLine(start: Position, moves: readonly Move[]): string {
  return moves.map((move) => writeUci(start, move)).join(' ');
}

export function finalPosition(start: Position, moves: readonly Move[]): Position {
  const position = start.clone();
  for (const move of moves) position.play(move);
  return position;
}
