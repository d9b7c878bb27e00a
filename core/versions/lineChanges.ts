// What changed in a tree of moves between two versions.
import { symbolOf } from '../chess/pgn/signs';
import type { MoveNode, TreeNode } from '../chess/tree/gameTree';
import { movedItems } from './lists';
import { asidesOf, commandsOf, commentsOf, keysOfAll, pairComments } from './notes';
import { proseOf, signsOf, withProse, writeCommand } from './notes';
import { pairMoves } from './pairMoves';

/** The `old` value is missing from what was added, and the `new` one from what was removed. */
export interface ValueChange {
  readonly kind: 'added' | 'removed' | 'changed';
  readonly old?: string;
  readonly new?: string;
}

/** `at` is in the later tree: the move that has the note, or after which the line starts. */
export type LineChange = { readonly at: TreeNode } & (
  | {
      readonly what: 'line';
      readonly kind: 'added' | 'removed' | 'promoted' | 'moved';
      readonly first: MoveNode;
    }
  | ({ readonly what: 'comment' | 'command' | 'sign' | 'text' } & ValueChange)
);

export function valueChange(old: string | undefined, now: string | undefined): ValueChange[] {
  if (old === now) return [];
  if (old === undefined) return [{ kind: 'added', new: now }];
  return [now === undefined ? { kind: 'removed', old } : { kind: 'changed', old, new: now }];
}

/** The changes of values that each have a key. `write` gives a value as text. */
function keyedChanges<Key, Value>(
  [before, after]: ReadonlyMap<Key, Value>[],
  write: (value: Value, key: Key) => string,
): ValueChange[] {
  return [...keysOfAll(before, after)].flatMap((key) => {
    const [old, now] = [before.get(key), after.get(key)].map(
      (value) => value && (write(value, key) || undefined),
    );
    return valueChange(old, now);
  });
}

function proseChanges(old: TreeNode, now: TreeNode): ValueChange[] {
  const [before, after] = [old, now].map((node) => withProse(commentsOf(node)));
  if (proseOf(before) === proseOf(after)) return [];
  const pairs = pairComments(before, after);
  const kept = new Set(pairs.values());
  return [
    ...before.flatMap((comment) => (kept.has(comment) ? [] : valueChange(comment.prose, undefined))),
    ...after.flatMap((comment) => valueChange(pairs.get(comment)?.prose, comment.prose)),
  ];
}

function* noteChanges(old: TreeNode, at: TreeNode): Generator<LineChange> {
  const both = [old, at];
  if (!old.origin.notes && !at.origin.notes) return;
  for (const change of keyedChanges(both.map(signsOf), (nags) => nags.map(symbolOf).join(' ')))
    yield { what: 'sign', at, ...change };
  for (const change of proseChanges(old, at)) yield { what: 'comment', at, ...change };
  const commands = both.map((node) => commandsOf(commentsOf(node)));
  for (const change of keyedChanges(commands, (values, name) => writeCommand(name, values)))
    yield { what: 'command', at, ...change };
  for (const change of keyedChanges(both.map(asidesOf), (_, text) => text))
    yield { what: 'text', at, ...change };
}

function* branchChanges(old: TreeNode, at: TreeNode, pairs: Map<MoveNode, MoveNode>): Generator<LineChange> {
  const kept = new Set(pairs.values());
  for (const first of old.children) if (!kept.has(first)) yield { what: 'line', kind: 'removed', at, first };
  if (at.children.length === 1 && pairs.size === 1) return;
  const [main, ...variations] = at.children.map((child) => pairs.get(child) ?? child);
  const isPromoted = kept.size > 0 && main !== old.children.find((child) => kept.has(child));
  // Promoting a line puts the one that it replaces anywhere among the variations.
  const moved = movedItems(old.children.slice(1), variations);
  for (const [index, first] of at.children.entries()) {
    const earlier = pairs.get(first);
    if (!earlier) yield { what: 'line', kind: 'added', at, first };
    if (index === 0 && isPromoted) yield { what: 'line', kind: 'promoted', at, first };
    if (earlier && moved.has(earlier)) yield { what: 'line', kind: 'moved', at, first };
  }
}

export function* lineChanges(before: TreeNode, after: TreeNode): Generator<LineChange> {
  const pending: [TreeNode, TreeNode][] = [[before, after]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [old, now] = next;
    const pairs = pairMoves(old.children, now.children);
    yield* noteChanges(old, now);
    yield* branchChanges(old, now, pairs);
    for (const [child, earlier] of pairs) pending.push([earlier, child]);
  }
}
