// Tells a visitor of the moves, notes and variations that the kernel has written to its tape.
import type { Problem } from '../../../language/contract';
import { DOLLAR } from '../../../text/codes';
import { NO_MOVE, type Move } from '../../rules/move';
import { opponent } from '../../rules/piece';
import type { Position } from '../../rules/position';
import { Replay } from '../../tree/replay';
import type { GameVisitor, Note, PlayedMove } from '../../tree/visitor';
import { spellingHint } from '../problems/moves';
import { readNag } from '../signs';
import type { Kernel } from './kernel';
import { COMMENT, ENTER, EVENT_COUNT, HAS_CHECK_SIGN, KIND_SHIFT, LACKS_HASH, LACKS_PLUS } from './tape';
import { LEAVE, LENGTH_MASK, LENGTH_SHIFT, MOVE, VALUE_MASK } from './tape';

/** Reused between games to avoid allocation. Safe because a visit never yields. */
const replay = new Replay();

/** The move last played. Its spelling is cut from the text only if someone asks. */
class TapeMove implements PlayedMove {
  move: Move = NO_MOVE;
  after: Position = replay.position;
  start = 0;
  end = 0;
  private event = 0;

  constructor(private readonly text: string) {}

  get san(): string {
    const { text, start, event } = this;
    if (!(event & (LACKS_PLUS | LACKS_HASH))) return text.slice(start, this.end);
    return text.slice(start, start + bareLength(event)) + (event & LACKS_HASH ? '#' : '+');
  }

  at(start: number, event: number): this {
    this.event = event;
    this.move = event & ((1 << LENGTH_SHIFT) - 1);
    this.start = start;
    this.end = start + bareLength(event) + (event & HAS_CHECK_SIGN ? 1 : 0);
    this.after = replay.position;
    return this;
  }
}

function bareLength(event: number): number {
  return (event >> LENGTH_SHIFT) & LENGTH_MASK;
}

function noteAt(text: string, offset: number, event: number, turn: number): Note {
  const written = text.slice(offset, offset + (event & VALUE_MASK));
  if (event >> KIND_SHIFT === COMMENT)
    return { kind: 'comment', words: written.slice(1, -1).trim(), written, offset };
  const nag = written.charCodeAt(0) === DOLLAR ? Number(written.slice(1)) : readNag(written, opponent(turn));
  return { kind: 'sign', nag, written, offset };
}

export function tellEvents(
  { events, summary, base }: Kernel,
  text: string,
  start: Position,
  visitor: GameVisitor<unknown>,
): void {
  const played = new TapeMove(text);
  replay.begin(start);
  for (let at = 0, end = 2 * summary[EVENT_COUNT]; at < end; at += 2) {
    const offset = base + events[at];
    const event = events[at + 1];
    const kind = event >> KIND_SHIFT;
    if (kind === MOVE) {
      replay.play(played.at(offset, event).move);
      visitor.move?.(played);
    } else if (kind === ENTER) {
      replay.enter();
      visitor.enter?.(offset);
    } else if (kind === LEAVE) {
      replay.leave();
      visitor.leave?.(offset);
    } else {
      visitor.note?.(noteAt(text, offset, event, replay.position.turn));
    }
  }
}

/** For a game with no variation. It plays no move. */
export function tellNotes(
  { events, summary, base }: Kernel,
  text: string,
  start: Position,
  visitor: GameVisitor<unknown>,
): void {
  for (let at = 0, end = 2 * summary[EVENT_COUNT], { turn } = start; at < end; at += 2) {
    if (events[at + 1] >> KIND_SHIFT === MOVE) turn = opponent(turn);
    else visitor.note?.(noteAt(text, base + events[at], events[at + 1], turn));
  }
}

export function wrongSigns({ events, summary, base }: Kernel, text: string): Problem[] {
  const played = new TapeMove(text);
  const problems: Problem[] = [];
  for (let at = 0; at < 2 * summary[EVENT_COUNT]; at += 2) {
    const event = events[at + 1];
    if (event >> KIND_SHIFT !== MOVE || !(event & (LACKS_PLUS | LACKS_HASH))) continue;
    const { start, end, san } = played.at(base + events[at], event);
    problems.push(spellingHint({ start, end }, san, true));
  }
  return problems;
}
