// Merges a variation into an earlier one that starts with the same move.
import type { Edit } from '../../../text/edits';
import type { MoveNode, TreeNode } from '../../tree/gameTree';
import type { PgnGame } from '../game';
import type { Place } from '../syntax/lines';
import { Draft } from './draft';

function union<T>(kept: readonly T[], more: readonly T[], keyOf: (each: T) => unknown): T[] {
  const known = new Set(kept.map(keyOf));
  return [...kept, ...more.filter((each) => !known.has(keyOf(each)))];
}

function takeNotes(from: MoveNode, to: MoveNode): void {
  const unwrapped = (words: string): string => words.replace(/\s+/g, ' ');
  // Only a variation's first move can have a comment before it.
  const isOpening = to.parent.children[0] !== to;
  const before = isOpening ? from.startingComments : [];
  to.startingComments = union(to.startingComments, before, unwrapped);
  to.comments = union(
    to.comments,
    [...(isOpening ? [] : from.startingComments), ...from.comments],
    unwrapped,
  );
  to.nags = union(to.nags, from.nags, (nag) => nag);
  for (const { note, place } of from.origin.notes ?? []) {
    if (note.kind === 'result') to.comments.push(note.result);
    else if (note.kind === 'aside' || (note.kind === 'sign' && place === 'before'))
      to.origin.remember(note, 'after');
  }
}

/** Moves that continue past the game's last move stay a variation of it, so the main line does not get longer. */
export function joinVariations(game: PgnGame, kept: Place, repeated: Place): readonly Edit[] {
  const draft = new Draft(game);
  const first = draft.moveAt(kept);
  const second = draft.moveAt(repeated);
  if (!first || !second) return [];
  const last: TreeNode = draft.nodeAt({ line: game.main, at: game.main.nodes.length - 1 });
  second.parent.children = second.parent.children.filter((child) => child !== second);
  const pairs = [[second, first]];
  for (const [from, to] of pairs) {
    takeNotes(from, to);
    for (const child of from.children) {
      const canTake = (each: MoveNode): boolean => each !== last || child.children.length === 0;
      const same = to.children.find((each) => each.move === child.move && canTake(each));
      if (same) pairs.push([child, same]);
      else to.adopt(child);
    }
  }
  return draft.change(first).edits;
}
