// Calls a visitor for the moves of a tree, as a reader does for a text.
import { quoted } from '../../text/printable';
import { NO_MOVE } from '../rules/move';
import type { Position } from '../rules/position';
import { readMove } from '../rules/readMove';
import { checkSign, writeBareSan, writeMoveNumber } from '../rules/san';
import { notesOf, type MoveData, type NodeData } from './notes';
import { Replay } from './replay';
import { NOWHERE, type GameVisitor, type Note } from './visitor';

/** The moves that could not be played go back to their places, but never ahead of a main line added since. */
function childrenOf({ children = [], origin }: NodeData): readonly MoveData[] {
  if (!origin?.setAside) return children;
  const all = [...children];
  const isMainAside = origin.setAside[0].index === 0;
  for (const { index, node } of origin.setAside) all.splice(isMainAside ? all.length : index, 0, node);
  return all;
}

function signsFirst(before: readonly Note[], after: readonly Note[]): Note[] {
  const isSign = ({ kind }: Note): boolean => kind === 'sign';
  return [...[...after, ...before].filter(isSign), ...[...before, ...after].filter((note) => !isSign(note))];
}

class Walker {
  private readonly replay: Replay;

  constructor(
    start: Position,
    private readonly visitor: GameVisitor<unknown>,
    private readonly onMove?: (node: MoveData) => void,
  ) {
    this.replay = new Replay().begin(start);
  }

  /** `choices` are the line's first move, followed by its alternatives. */
  line(choices: readonly MoveData[]): void {
    const { replay, visitor } = this;
    const results: Note[] = [];
    const tell = (notes: readonly Note[]): void => {
      for (const note of notes) {
        if (note.kind !== 'result') visitor.note?.(note);
        // A result in the main line would end the game, so it becomes a comment.
        else if (replay.depth === 0) visitor.note?.({ kind: 'comment', words: note.result });
        else results.push(note);
      }
    };
    for (let next = choices; next.length > 0; next = childrenOf(next[0])) {
      const { before, after, late } = notesOf(next[0]);
      // Anywhere else, what stands before a move is read as the previous move's.
      const opensVariation = replay.depth > 0 && next === choices;
      if (opensVariation) tell(before);
      this.move(next[0]);
      tell(opensVariation || before.length === 0 ? after : signsFirst(before, after));
      for (let i = 1; i < next.length; i++) this.variation(next[i]);
      tell(late);
    }
    for (const note of results) visitor.note?.(note);
  }

  private variation(first: MoveData): void {
    this.replay.enter();
    this.visitor.enter?.(first.origin?.open ?? NOWHERE);
    this.line([first]);
    this.visitor.leave?.(first.origin?.close ?? NOWHERE);
    this.replay.leave();
  }

  private move(node: MoveData): void {
    const { replay, visitor } = this;
    const { position } = replay;
    const start = node.origin?.offset ?? NOWHERE;
    this.onMove?.(node);
    if (node.move === NO_MOVE) {
      replay.play(NO_MOVE);
      return visitor.unplayed?.(node.san, start);
    }
    // Read again, since a program may have made the node or moved it.
    const move = readMove(position, String(node.san));
    if (typeof move === 'string')
      throw new RangeError(`Cannot write ${writeMoveNumber(position)} ${quoted(String(node.san))}: ${move}`);
    const bare = writeBareSan(position, move);
    replay.play(move);
    visitor.move?.({ move, san: bare + checkSign(position), after: position, start, end: start });
  }
}

/**
 * Makes all the calls between a visitor's `start` and `end`. `onMove` is called for each node just before the visitor.
 */
export function walkTree(
  root: NodeData,
  start: Position,
  visitor: GameVisitor<unknown>,
  onMove?: (node: MoveData) => void,
): void {
  for (const note of notesOf(root).after) visitor.note?.(note);
  new Walker(start, visitor, onMove).line(childrenOf(root));
}
