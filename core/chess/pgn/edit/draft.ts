// An editable tree of a game. `change` turns what was done to it into the smallest edit of the text.
import type { Change, Refusal } from '../../../language/contract';
import { TreeBuilder } from '../../tree/builder';
import type { GameTree, MoveNode, TreeNode } from '../../tree/gameTree';
import type { NodeData } from '../../tree/notes';
import { NOWHERE } from '../../tree/visitor';
import { walkTree } from '../../tree/walk';
import { wholeOf, type PgnGame } from '../game';
import { visitGame } from '../read/visitGame';
import type { Line, Place } from '../syntax/lines';
import { rewordingOf, sourceOf, splice, writtenWords, type Rewording } from '../write/splice';
import type { Word } from '../write/words';
import { PgnWriter } from '../write/writer';

/** What an action does to a draft. It gives the node that the cursor goes to. */
export type Rework = (draft: Draft) => TreeNode | Refusal;

/**
 * The change for an action on a line, or on those around it. In a long game, the other variations are left out of the
 * draft unless the change moves them.
 */
export function redraft(game: PgnGame, { open }: Line, rework: Rework): Change | Refusal {
  const offset = open?.start ?? NOWHERE;
  const abridged = game.readings?.abridged(({ start, end }) => start <= offset && offset < end);
  const changeIn = (each: PgnGame): Change | Refusal | undefined => {
    const draft = new Draft(each);
    const result = rework(draft);
    return 'refusal' in result ? result : draft.tryChange(result);
  };
  return (abridged && changeIn(abridged)) ?? ofWhole(changeIn(wholeOf(game)));
}

function ofWhole<Result>(result: Result | undefined): Result {
  if (!result) throw new RangeError('This change needs a draft of the whole game');
  return result;
}

export class Draft {
  readonly tree: GameTree;
  private readonly nodesByOffset = new Map<number, MoveNode>();
  private readonly oldWords: readonly Word[];

  constructor(private readonly game: PgnGame) {
    this.tree = visitGame(game, [], new TreeBuilder()).tree;
    for (const nodes = [...this.tree.children]; nodes.length > 0;) {
      const node = nodes.pop() as MoveNode;
      this.nodesByOffset.set(node.origin.offset, node);
      for (const child of node.children) nodes.push(child);
    }
    this.oldWords = this.write().words;
  }

  moveAt({ line, at }: Place): MoveNode | undefined {
    return at < 0 ? undefined : this.nodesByOffset.get(line.nodes[at]?.token.start);
  }

  nodeAt(place: Place): TreeNode {
    return this.moveAt(place) ?? this.tree;
  }

  /** The cursor goes to the end of a node's move, or to the start of the game. */
  change(cursorOn: TreeNode): Change {
    return ofWhole(this.tryChange(cursorOn));
  }

  /** Nothing if the game is abridged, and the change reaches into what is not read. */
  tryChange(cursorOn: TreeNode): Change | undefined {
    const { game } = this;
    const { words, index } = this.write(cursorOn);
    // Moves with no tags and no result would hardly count as a game.
    if (game.tokens.length === 0) words.push({ kind: 'result', text: '*', offset: NOWHERE });
    const spliced = splice(game, this.oldWords, words);
    if (!spliced) return undefined;
    const { edits, endOf } = spliced;
    if (index >= 0) return { edits, cursor: endOf(index) };
    // With no tags, the only place that counts as before the first move is inside a leading comment.
    const isInComment = game.tags.length === 0 && words[0]?.kind === 'comment';
    return { edits, cursor: isInComment ? endOf(0) - 1 : (game.tags.at(-1)?.end ?? game.start) };
  }

  /** For a draft that was changed in many places, where one edit would rewrite all between them. */
  rewording(): Rewording {
    const { game, oldWords } = this;
    // A number that the author left out stays out, unless its move now opens a variation.
    const leftOut = new Set(
      oldWords.flatMap((word) => (word.kind === 'number' && !sourceOf(game, word) ? word.offset : [])),
    );
    const [old, words] = [oldWords, this.write().words].map((all) =>
      all.filter(
        ({ kind, offset }, at) => kind !== 'number' || !leftOut.has(offset) || all[at - 1]?.kind === 'open',
      ),
    );
    return rewordingOf(game, writtenWords(game), old, words);
  }

  /** Writes the tree as words. `index` is that of the `sought` node's move among them, or -1. */
  private write(sought?: NodeData): { words: Word[]; index: number } {
    const { game, tree } = this;
    const writer = new PgnWriter(game.alphabet);
    let soughtFrom = Infinity;
    writer.start({ position: tree.copyPosition() });
    walkTree(tree, tree.copyPosition(), writer, (node) => {
      if (node === sought) soughtFrom = writer.words.length;
    });
    if (game.main.close) writer.close(tree.result, game.main.close.start);
    const move = writer.words.find(({ kind }, i) => kind === 'move' && i >= soughtFrom);
    // Comments that stand among the tags stay there.
    const tagsEnd = game.tags.at(-1)?.end ?? 0;
    const words = writer.words.filter(({ offset }) => offset === NOWHERE || offset >= tagsEnd);
    return { words, index: move ? words.indexOf(move) : -1 };
  }
}
