// A game as data.
import { quoted } from '../../text/printable';
import { START_FEN, startPosition, whyIllegal, writeFen } from '../rules/fen';
import { NO_MOVE, type Move } from '../rules/move';
import type { Position } from '../rules/position';
import { readMove } from '../rules/readMove';
import { writeSan } from '../rules/san';
import { writeUci } from '../rules/uci';
import { NOWHERE, type Note, type TagPair } from './visitor';

/** A note as it was read. */
export interface ReadNote {
  readonly note: Note;
  /** Before the move, after it, or after the variations that replace it. */
  readonly place: 'before' | 'after' | 'late';
}

/** What a node remembers of its text, so that whatever is not changed is written back as it was. */
export class Origin {
  /** Where the move stands, and the brackets of the variation that it opens. */
  offset: number = NOWHERE;
  open: number = NOWHERE;
  close: number = NOWHERE;
  notes?: ReadNote[];
  /** Moves that cannot be played, each with the place that it had among the children. */
  setAside?: { readonly index: number; readonly node: MoveNode }[];

  remember(note: Note, place: ReadNote['place']): void {
    if (this.notes) this.notes.push({ note, place });
    else this.notes = [{ note, place }];
  }
}

/** The tags and the result as they were read, to tell what a program has changed. */
export interface HeaderAsRead {
  readonly tags: readonly TagPair[];
  result: string;
}

/** The position last asked for, so that a walk along a line plays each move once. */
let lastAsked: { readonly node: TreeNode; readonly position: Position } | undefined;

/** What the start of a game and a move have in common. Private fields keep a tree printable as JSON. */
export abstract class TreeNode {
  comments: string[] = [];
  /** The first continues the line, and the others are its variations. */
  children: MoveNode[] = [];
  readonly #origin = new Origin();

  get origin(): Origin {
    return this.#origin;
  }

  /** The position here. */
  abstract copyPosition(): Position;

  /** The child that plays this move, in any spelling. It is added last if it is not there. */
  add(word: string): MoveNode {
    const position = this.copyPosition();
    const move = whyIllegal(position) ?? readMove(position, word);
    if (typeof move === 'string') throw new RangeError(`Cannot play ${quoted(word)}: ${move}`);
    return this.children.find((child) => child.move === move) ?? this.append(move);
  }

  /** Adds a legal move, even if it is there already. */
  append(move: Move): MoveNode {
    const position = this.copyPosition();
    return this.addChild(writeSan(position, move), move, position.chess960);
  }

  addChild(san: string, move: Move, chess960: boolean): MoveNode {
    return this.adopt(new MoveNode(this, san, move, chess960));
  }

  adopt(child: MoveNode): MoveNode {
    // `push` would reserve room for many children, but nearly every node has only one.
    if (this.children.length === 0) this.children = [child];
    else this.children.push(child);
    return child;
  }
}

export class MoveNode extends TreeNode {
  readonly san: string;
  readonly uci: string;
  nags: number[] = [];
  /** The comments before a variation's first move. */
  startingComments: string[] = [];
  readonly #parent: TreeNode;
  readonly #move: Move;

  constructor(parent: TreeNode, san: string, move: Move, chess960: boolean) {
    super();
    this.san = san;
    this.uci = writeUci({ chess960 }, move);
    this.#parent = parent;
    this.#move = move;
  }

  get parent(): TreeNode {
    return this.#parent;
  }

  /** NO_MOVE if it cannot be played. */
  get move(): Move {
    return this.#move;
  }

  get fen(): string {
    return writeFen(this.sharedPosition());
  }

  copyPosition(): Position {
    return this.sharedPosition().clone();
  }

  private sharedPosition(): Position {
    if (lastAsked?.node === this) return lastAsked.position;
    const moves = [this.move];
    let known = this.parent;
    for (; known !== lastAsked?.node && known instanceof MoveNode; known = known.parent)
      moves.push(known.move);
    const position = known === lastAsked?.node ? lastAsked.position : known.copyPosition();
    for (const move of moves.reverse()) position.play(move);
    lastAsked = { node: this, position };
    return position;
  }
}

export class GameTree extends TreeNode {
  /** Of a repeated tag, the last value. */
  tags: Record<string, string> = {};
  result: string = '*';
  readonly fen: string;
  readonly #start: Position;
  readonly #header: HeaderAsRead;

  constructor(start: Position, tags: readonly TagPair[]) {
    super();
    this.fen = start === startPosition() ? START_FEN : writeFen(start);
    this.#start = start;
    this.#header = { tags, result: '*' };
    for (const { name, value } of tags) this.tags[name] = value;
  }

  get header(): HeaderAsRead {
    return this.#header;
  }

  copyPosition(): Position {
    return this.#start.clone();
  }
}

/** Leaves only moves that can be played among the children. The others are still written back. */
export function setUnplayedAside(tree: GameTree): void {
  const nodes: TreeNode[] = [tree];
  for (const parent of nodes) {
    // If the main move is unplayable, set its variations aside too, or the first would become the main line.
    const isCutShort = parent.children.at(0)?.move === NO_MOVE;
    const isAside = (node: MoveNode): boolean => isCutShort || node.move === NO_MOVE;
    if (parent.children.some(isAside)) {
      parent.origin.setAside = parent.children.flatMap((node, index) =>
        isAside(node) ? [{ index, node }] : [],
      );
      parent.children = parent.children.filter((node) => !isAside(node));
    }
    for (const child of parent.children) nodes.push(child);
  }
}
