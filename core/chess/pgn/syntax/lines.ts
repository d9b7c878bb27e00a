// A game's tokens as lines of moves. The replay fills in which of them can be played.
import type { Span } from '../../../text/edits';
import { NO_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import type { Unread } from './soundVariation';
import { isComment, type Token } from './token';

export interface WrittenMove {
  readonly token: Token;
  /** The number tokens in front of it, as one. */
  readonly number?: Token;
  /** Its signs, suffixes and comments, also those after its variations. */
  notes: readonly Token[];
  /** The lines played instead of it. */
  variations: readonly Line[];
  move: Move;
  /** Whether it is spelled exactly as the standard asks, check sign and all. */
  isPlain: boolean;
  /** The position after it, kept for one move in so many. */
  checkpoint?: Position;
}

const NONE: readonly never[] = [];

export class Line {
  readonly nodes: WrittenMove[] = [];
  /** The comments before its first move. */
  intro: readonly Token[] = NONE;
  /** The `)`, or the main line's result. */
  close?: Token;
  /** Its last token before that. */
  last?: Token;
  /** In an abridged reading, all that follows its first move. `nodes` then has only that one. */
  unread?: Unread;
  /** How many of its moves were played. */
  played: number = 0;
  /** Whether all of its moves were played and are plain, which spares later passes a look at each. */
  isPlain: boolean = false;
  /** Whether the replay got as far as its start. */
  isReached: boolean = false;
  /** The game's first position, on the main line. */
  start?: Position;
  /** The step index of its first move. */
  readonly firstIndex: number;

  /** A variation replaces move `parentAt` of its parent; -1 if the parent had no move yet. */
  constructor(
    readonly parent?: Line,
    readonly parentAt: number = -1,
    readonly open?: Token,
  ) {
    this.firstIndex = parent ? parent.firstIndex + parentAt : 1;
  }
}

/** From the `(` to the `)` of a variation that is closed. */
export function bracketsOf({ open, close }: Line): Span {
  return { start: open?.start ?? 0, end: close?.end ?? Infinity };
}

/** A move of a line; -1 is the place before its first. */
export interface Place {
  readonly line: Line;
  readonly at: number;
}

export interface Lines {
  readonly main: Line;
  /** Every line, in the order in which they open. */
  readonly lines: readonly Line[];
  /** For each token, the line and the last move that are in force after it. */
  readonly lineAfter: readonly Line[];
  readonly atAfter: Int32Array;
}

/** Most moves have no notes and no variations, and share one empty list. */
function appended<T>(list: readonly T[], item: T): readonly T[] {
  if (list === NONE) return [item];
  (list as T[]).push(item);
  return list;
}

export function buildLines(text: string, tokens: readonly Token[]): Lines {
  const main = new Line();
  const lines = [main];
  const lineAfter = Array<Line>(tokens.length);
  const atAfter = new Int32Array(tokens.length);
  let line = main;
  let number: Token | undefined;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index];
    const { kind } = token;
    const node = line.nodes.length > 0 ? line.nodes[line.nodes.length - 1] : undefined;
    // A piece letter that has come loose from its square must not pass for the novelty sign.
    const isLooseLetter =
      kind === 'sign' && (number || !node) && /^[A-Z]$/.test(text.slice(token.start, token.end));
    if (kind === 'word' || isLooseLetter) {
      line.nodes.push({
        token,
        number,
        notes: NONE,
        variations: NONE,
        move: NO_MOVE,
        isPlain: false,
        checkpoint: undefined,
      });
      number = undefined;
    } else if (kind === 'number') {
      number = number && line.last?.kind === 'number' ? { ...number, end: token.end } : token;
    } else if (kind === 'open') {
      line = new Line(line, line.nodes.length - 1, token);
      lines.push(line);
      if (node) node.variations = appended(node.variations, line);
      number = undefined;
    } else if (kind === 'close' && line.parent) {
      line.close = token;
      line = line.parent;
      number = undefined;
    } else if (kind === 'unread') {
      line.unread = token as Unread;
    } else if (kind === 'sign' || kind === 'suffix' || isComment(token)) {
      if (node) node.notes = appended(node.notes, token);
      else line.intro = appended(line.intro, token);
    }
    if (kind === 'result' && index === tokens.length - 1) main.close = token;
    else if (kind !== 'open') line.last = token;
    lineAfter[index] = line;
    atAfter[index] = line.nodes.length - 1;
  }
  return { main, lines, lineAfter, atAfter };
}
