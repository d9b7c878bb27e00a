// The visitor that builds a game's tree.
import { startPosition } from '../rules/fen';
import { NO_MOVE, type Move } from '../rules/move';
import { GameTree, MoveNode, type TreeNode } from './gameTree';
import { NOWHERE, type GameEnd, type GameStart, type GameVisitor, type Note } from './visitor';
import type { PlayedMove, TagPair } from './visitor';

/** A line that is being built. */
interface OpenLine {
  /** Its last move, or before it has one the node that it branches from. */
  last: TreeNode;
  first?: MoveNode;
  readonly open: number;
  readonly notesBefore: Note[];
  /** Whether a variation of the last move has been read. */
  hasBranched: boolean;
}

export interface BuiltGame {
  readonly tree: GameTree;
  readonly end: GameEnd;
}

export class TreeBuilder implements GameVisitor<BuiltGame> {
  private readonly tags: TagPair[] = [];
  private readonly notesAmongTags: Note[] = [];
  private readonly outerLines: OpenLine[] = [];
  private tree!: GameTree;
  private line?: OpenLine;
  private chess960 = false;

  constructor(private readonly Tree: typeof GameTree = GameTree) {}

  tag(name: string, value: string): void {
    this.tags.push({ name, value });
  }

  start({ position = startPosition() }: GameStart): void {
    this.tree = new this.Tree(position, this.tags);
    this.chess960 = position.chess960;
    this.line = { last: this.tree, open: NOWHERE, notesBefore: [], hasBranched: false };
    for (const note of this.notesAmongTags) this.note(note);
  }

  move({ san, move, start }: PlayedMove): void {
    this.addNode(san, move, start);
  }

  unplayed(word: string, offset: number): void {
    this.addNode(word, NO_MOVE, offset);
  }

  note(note: Note): void {
    const { line } = this;
    if (!line) return void this.notesAmongTags.push(note);
    if (!line.first && this.outerLines.length > 0) return void line.notesBefore.push(note);
    const { last } = line;
    last.origin.remember(note, line.hasBranched ? 'late' : 'after');
    if (note.kind === 'comment') last.comments.push(note.words);
    if (note.kind === 'sign' && last instanceof MoveNode) last.nags.push(note.nag);
  }

  enter(open: number): void {
    const { line } = this;
    if (!(line?.last instanceof MoveNode)) return;
    line.hasBranched = true;
    this.outerLines.push(line);
    this.line = { last: line.last.parent, open, notesBefore: [], hasBranched: false };
  }

  leave(close: number): void {
    if (this.line?.first) this.line.first.origin.close = close;
    this.line = this.outerLines.pop();
  }

  end(end: GameEnd): BuiltGame {
    const { tree } = this;
    tree.result = tree.header.result = end.result;
    return { tree, end };
  }

  private addNode(san: string, move: Move, offset: number): void {
    const { line } = this;
    if (!line) return;
    const node = line.last.addChild(san, move, this.chess960);
    node.origin.offset = offset;
    line.last = node;
    line.hasBranched = false;
    if (line.first) return;
    line.first = node;
    node.origin.open = line.open;
    for (const note of line.notesBefore) {
      node.origin.remember(note, 'before');
      if (note.kind === 'comment') node.startingComments.push(note.words);
    }
  }
}
