// The prepared lines of one game, as columns: a repertoire is put together from them again at each keystroke.
import type { PgnGame } from '../chess/pgn/game';
import { nagsAt } from '../chess/pgn/notes';
import type { Line } from '../chess/pgn/syntax/lines';
import type { SoundVariation } from '../chess/pgn/syntax/soundVariation';
import { positionKey } from '../chess/rules/key';
import { NO_MOVE, NULL_MOVE, type Move } from '../chess/rules/move';
import type { Colour } from '../chess/rules/piece';
import { Position } from '../chess/rules/position';
import { checkSign, writeBareSan, writeMoveNumber } from '../chess/rules/san';
import type { GameTree, TreeNode } from '../chess/tree/gameTree';
import type { Span } from '../text/edits';
import { countLeading } from '../text/search';
import { memo } from '../work/memo';

export const ROOT = 0;
export const NO_NODE = -1;

/** `?`, `??` and `?!`. */
export const WARNING_SIGNS: readonly number[] = [2, 4, 6];
const NO_SIGNS: readonly number[] = [];

const MOVE = 0;
const PARENT = 1;
const FIRST_CHILD = 2;
const NEXT_SIBLING = 3;
const START = 4;
const END = 5;
const FLAGS = 6;
const ROW_LENGTH = 7;

const IS_OWN_TURN = 1;
const IS_WRITTEN_ON = 2;

/** Reused to avoid allocation. Safe because `namesAfter` is synchronous. */
const beforeNamed = new Position();
const afterNamed = new Position();

/** A copy of a node and all that descend from it, with the number and the offset that they had. */
interface Branch {
  readonly cells: Int32Array;
  readonly keys: Float64Array;
  readonly first: number;
  readonly origin: number;
}

/** A node is the start or a move that belongs to the repertoire. Nodes are numbered in the order of the text. */
export class Chapter {
  size: number = 0;
  /** By node, the key of the position after it. */
  readonly keys: Float64Array;
  private readonly cells: Int32Array;

  constructor(
    readonly side: Colour,
    private readonly start: Position,
    mostMoves: number,
  ) {
    this.keys = new Float64Array(mostMoves + 1);
    this.cells = new Int32Array(ROW_LENGTH * (mostMoves + 1));
  }

  moveOf(node: number): Move {
    return this.cell(node, MOVE);
  }

  parentOf(node: number): number {
    return this.cell(node, PARENT);
  }

  firstChildOf(node: number): number {
    return this.cell(node, FIRST_CHILD);
  }

  childWith(node: number, move: Move): number {
    let child = this.firstChildOf(node);
    while (child !== NO_NODE && this.moveOf(child) !== move) child = this.cell(child, NEXT_SIBLING);
    return child;
  }

  childrenOf(node: number): number[] {
    const children: number[] = [];
    for (let child = this.firstChildOf(node); child !== NO_NODE; child = this.cell(child, NEXT_SIBLING))
      children.push(child);
    return children;
  }

  movesAfter(node: number): Move[] {
    const moves: Move[] = [];
    for (let child = this.firstChildOf(node); child !== NO_NODE; child = this.cell(child, NEXT_SIBLING))
      moves.push(this.moveOf(child));
    return moves;
  }

  spanOf(node: number): Span {
    return { start: this.cell(node, START), end: this.cell(node, END) };
  }

  /** The move that starts at an offset, in a chapter that was read from a text. */
  nodeAt(offset: number): number | undefined {
    const node = countLeading(this.size, (each) => this.cell(each, START) <= offset) - 1;
    return node > ROOT && this.cell(node, START) === offset ? node : undefined;
  }

  isOwnTurnAfter(node: number): boolean {
    return (this.cell(node, FLAGS) & IS_OWN_TURN) !== 0;
  }

  /** Nothing is written after it: not even a move that is no part of the repertoire. */
  endsItsLine(node: number): boolean {
    return node !== ROOT && (this.cell(node, FLAGS) & IS_WRITTEN_ON) === 0;
  }

  lineTo(node: number): Move[] {
    const moves: Move[] = [];
    for (let at = node; at !== ROOT; at = this.parentOf(at)) moves.push(this.moveOf(at));
    return moves.reverse();
  }

  positionAfter(node: number): Position {
    const position = this.start.clone();
    for (const move of this.lineTo(node)) position.play(move);
    return position;
  }

  /** Some moves from the position after a node, each with its number. */
  namesAfter(node: number, moves: readonly Move[]): string[] {
    beforeNamed.copyFrom(this.start);
    for (const move of this.lineTo(node)) beforeNamed.play(move);
    const number = writeMoveNumber(beforeNamed);
    return moves.map((move) => {
      afterNamed.copyFrom(beforeNamed).play(move);
      return `${number} ${writeBareSan(beforeNamed, move)}${checkSign(afterNamed)}`;
    });
  }

  /**
   * Whether a move belongs in the repertoire, noting that `parent` has a move after it. The player's own moves marked
   * ?, ?? or ?! do not, nor do null moves, which only show a threat.
   */
  admits(parent: number, move: Move, nags: readonly number[]): boolean {
    this.cells[ROW_LENGTH * parent + FLAGS] |= IS_WRITTEN_ON;
    const isWarning =
      nags.length > 0 && this.isOwnTurnAfter(parent) && nags.some((nag) => WARNING_SIGNS.includes(nag));
    return move !== NO_MOVE && move !== NULL_MOVE && !isWarning;
  }

  add(parent: number, move: Move, after: Position, { start, end }: Span): number {
    const { cells } = this;
    const node = this.size++;
    const row = ROW_LENGTH * node;
    this.keys[node] = positionKey(after);
    cells[row + MOVE] = move;
    cells[row + FIRST_CHILD] = cells[row + NEXT_SIBLING] = NO_NODE;
    cells[row + START] = start;
    cells[row + END] = end;
    cells[row + FLAGS] = after.turn === this.side ? IS_OWN_TURN : 0;
    this.link(parent, node);
    return node;
  }

  /** The nodes from `first` on, which must all descend from it. `origin` is any offset that moves with their text. */
  branchFrom(first: number, origin: number): Branch {
    const cells = this.cells.slice(ROW_LENGTH * first, ROW_LENGTH * this.size);
    return { cells, keys: this.keys.slice(first, this.size), first, origin };
  }

  /** Adds a branch of another chapter, in the same position. */
  addBranch(parent: number, branch: Branch, origin: number): void {
    const { cells, size: first } = this;
    const nodeShift = first - branch.first;
    const textShift = origin - branch.origin;
    cells.set(branch.cells, ROW_LENGTH * first);
    this.keys.set(branch.keys, first);
    this.size += branch.keys.length;
    for (let row = ROW_LENGTH * first; row < ROW_LENGTH * this.size; row += ROW_LENGTH) {
      cells[row + PARENT] += nodeShift;
      if (cells[row + FIRST_CHILD] !== NO_NODE) cells[row + FIRST_CHILD] += nodeShift;
      if (cells[row + NEXT_SIBLING] !== NO_NODE) cells[row + NEXT_SIBLING] += nodeShift;
      cells[row + START] += textShift;
      cells[row + END] += textShift;
    }
    this.link(parent, first);
  }

  /** Makes a node its parent's last child. */
  private link(parent: number, node: number): void {
    const { cells } = this;
    cells[ROW_LENGTH * node + PARENT] = parent;
    if (parent === NO_NODE) return;
    let link = ROW_LENGTH * parent + FIRST_CHILD;
    while (cells[link] !== NO_NODE) link = ROW_LENGTH * cells[link] + NEXT_SIBLING;
    cells[link] = node;
  }

  private cell(node: number, column: number): number {
    return this.cells[ROW_LENGTH * node + column];
  }
}

function isKept(chapter: Chapter, game: PgnGame, line: Line, at: number, parent: number): boolean {
  const { move, notes } = line.nodes[at];
  const nags = notes.length > 0 ? nagsAt(game, { line, at }) : NO_SIGNS;
  return chapter.admits(parent, at < line.played ? move : NO_MOVE, nags);
}

/** A branch is kept for each level of variations, so a game that is nested absurdly deep would fill the memory. */
const DEEPEST_BRANCH = 16;

const entryFor = memo<[SoundVariation, Colour], { branch?: Branch }>(() => ({}));

/** Adds a variation that the reader passed over, whose `(` is at `origin`. As a rule it is played only the first time. */
function addSound(chapter: Chapter, variation: SoundVariation, origin: number, from: number): void {
  const { moves, size } = variation;
  const entry = entryFor(variation, chapter.side);
  if (entry.branch && chapter.admits(from, moves[0].move, moves[0].nags))
    return chapter.addBranch(from, entry.branch, origin);
  const first = chapter.size;
  const position = chapter.positionAfter(from);
  for (let at = 0, parent = from; at < moves.length && parent !== NO_NODE; at++) {
    const { move, nags, start, end, variations } = moves[at];
    position.play(move);
    const span = { start: origin + start, end: origin + end };
    const node = chapter.admits(parent, move, nags) ? chapter.add(parent, move, position, span) : NO_NODE;
    for (const inner of variations) addSound(chapter, inner.variation, origin + inner.open, parent);
    parent = node;
  }
  const isOneBranch = chapter.size > first && moves[0].variations.length === 0;
  if (isOneBranch && size.depth <= DEEPEST_BRANCH) entry.branch = chapter.branchFrom(first, origin);
}

/** Builds a chapter, with the span of each move. Undefined for a game with no start position. */
export function chapterOfGame(game: PgnGame, side: Colour): Chapter | undefined {
  const { start } = game.setup;
  if (!start) return undefined;
  const movesIn = ({ played, unread }: Line): number => (played && unread?.variation.size.moves) || played;
  const chapter = new Chapter(
    side,
    start,
    game.lines.reduce((sum, line) => sum + movesIn(line), 0),
  );
  const positions: Position[] = [];

  const addLine = (line: Line, from: number, before: Position, depth: number): void => {
    if (line.open && line.unread) return addSound(chapter, line.unread.variation, line.open.start, from);
    const position = (positions[depth] ??= new Position()).copyFrom(before);
    const branching = (positions[depth + 1] ??= new Position());
    for (let at = 0, parent = from; at < line.nodes.length && parent !== NO_NODE; at++) {
      const { token, move, variations } = line.nodes[at];
      const keeps = isKept(chapter, game, line, at, parent);
      if (variations.length > 0) branching.copyFrom(position);
      if (keeps) position.play(move);
      const node = keeps ? chapter.add(parent, move, position, token) : NO_NODE;
      for (let i = 0; i < variations.length; i++) addLine(variations[i], parent, branching, depth + 2);
      parent = node;
    }
  };

  const tagsEnd = game.tags.at(-1)?.end ?? game.start;
  chapter.add(NO_NODE, NO_MOVE, start, { start: tagsEnd, end: tagsEnd });
  addLine(game.main, ROOT, start, 0);
  return chapter;
}

/** Builds a chapter from a tree, so its moves have no spans. */
export function chapterOfTree(tree: GameTree, side: Colour): Chapter {
  const nodes: TreeNode[] = [tree];
  for (const { children } of nodes) for (const child of children) nodes.push(child);
  const start = tree.copyPosition();
  const nowhere = { start: 0, end: 0 };
  const chapter = new Chapter(side, start, nodes.length);
  const pending: [TreeNode, number, Position][] = [
    [tree, chapter.add(NO_NODE, NO_MOVE, start, nowhere), start.clone()],
  ];
  for (const [{ children }, parent, position] of pending) {
    const admitted = children.filter(({ move, nags }) => chapter.admits(parent, move, nags));
    for (const child of admitted) {
      // The last one takes over its parent's position, which spares most moves a new one.
      const after = child === admitted.at(-1) ? position : position.clone();
      after.play(child.move);
      pending.push([child, chapter.add(parent, child.move, after, nowhere), after]);
    }
  }
  return chapter;
}
