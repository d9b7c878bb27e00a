// What stands at one move, apart from how it is spelled and wrapped.
import { commandsIn, wordsOf, type CommentCommand } from '../chess/pgn/comments';
import { shapeEntriesIn } from '../chess/pgn/shapes';
import { KINDS_OF_SIGN } from '../chess/pgn/signs';
import { standardResult } from '../chess/pgn/syntax/results';
import { MoveNode, type ReadNote, type TreeNode } from '../chess/tree/gameTree';
import { folded } from './entries';
import { countShared, groupBy, pairBest } from './lists';

/** A reworded comment is looked for this many places before and after its own. */
const NEAREST = 10;

export interface Comment {
  /** All that is between its braces. */
  readonly body: string;
  /** Its words without its commands, with a line for each paragraph. */
  readonly prose: string;
  /** It stands before a variation's first move. */
  readonly isBefore: boolean;
}

export function commentOf(body: string, isBefore: boolean): Comment {
  return { body, prose: wordsOf(body), isBefore };
}

/** Those before a move count with those after it, since promoting its variation turns the one into the other. */
export function commentsOf(node: TreeNode | undefined): Comment[] {
  const before = node instanceof MoveNode ? node.startingComments : [];
  return [
    ...before.map((body) => commentOf(body, true)),
    ...(node?.comments ?? []).map((body) => commentOf(body, false)),
  ];
}

export function withProse(comments: readonly Comment[]): Comment[] {
  return comments.filter(({ prose }) => prose !== '');
}

/** Programs join and split comments freely, so only all the words together count. */
export function proseOf(comments: readonly Comment[]): string {
  return withProse(comments)
    .map(({ prose }) => prose)
    .join(' ');
}

/** For each later comment, the earlier one with the same words. */
export function pairEqualComments(
  before: readonly Comment[],
  after: readonly Comment[],
): Map<Comment, Comment> {
  const unpaired = groupBy(before.toReversed(), ({ prose }) => prose);
  const pairs = new Map<Comment, Comment>();
  for (const now of after) {
    const old = unpaired.get(now.prose)?.pop();
    if (old) pairs.set(now, old);
  }
  return pairs;
}

/** The same, or else the one that it is a rewording of: that with the most words in common. */
export function pairComments(before: readonly Comment[], after: readonly Comment[]): Map<Comment, Comment> {
  const equal = pairEqualComments(before, after);
  const kept = new Set([...equal].flat());
  const [olds, nows] = [before, after].map((all) =>
    all
      .filter((comment) => !kept.has(comment))
      .map((comment) => ({ comment, words: new Set(comment.prose.split(/\s/)) })),
  );
  const scored = nows.flatMap((now, at) =>
    olds.slice(Math.max(0, at - NEAREST), at + NEAREST).map((old) => ({
      before: old.comment,
      after: now.comment,
      score: 1 + countShared(old.words, now.words) / (old.words.size + now.words.size),
    })),
  );
  return new Map([...equal, ...pairBest(scored)]);
}

/** Arrows and rings are a set, to which both sides may add. Any other command has one value. */
export function holdsShapes(name: string): boolean {
  return name === 'cal' || name === 'csl';
}

function valuesOf(command: CommentCommand): string[] {
  if (holdsShapes(command.name)) return shapeEntriesIn(command).map(({ written }) => written);
  return [folded(command.value).replace(/ ?, ?/g, ',')];
}

/** The values of each command, by its name. */
export function commandsOf(comments: readonly Comment[]): Map<string, string[]> {
  const byName = groupBy(
    comments.flatMap(({ body }) => commandsIn(body)),
    ({ name }) => name,
  );
  return new Map([...byName].map(([name, all]) => [name, [...new Set(all.flatMap(valuesOf))]]));
}

/** Empty if there are no values. Shapes come in one order, so that two spellings of a command can be compared. */
export function writeCommand(name: string, values: readonly string[] = []): string {
  const all = holdsShapes(name) && values.length > 0 ? [values.toSorted().join(',')] : values;
  return all.map((value) => `[%${`${name} ${value}`.trim()}]`).join(' ');
}

/** The signs by kind. A move has one of each kind at most, and a sign that contradicts none is a kind of its own. */
export function signsOf(node: TreeNode | undefined): Map<number, number[]> {
  const nags = node instanceof MoveNode ? [...new Set(node.nags)].sort((a, b) => a - b) : [];
  return groupBy(nags, (nag) => KINDS_OF_SIGN.find((kind) => kind.includes(nag))?.[0] ?? nag);
}

/** All else that must not be lost, by its text: `%` lines, a variation's result, a sign that follows no move. */
export function asidesOf(node: TreeNode | undefined): Map<string, ReadNote> {
  const asides = new Map<string, ReadNote>();
  for (const read of node?.origin.notes ?? []) {
    const { note, place } = read;
    if (note.kind === 'aside') asides.set(folded(note.written), read);
    if (note.kind === 'result') asides.set(note.result, read);
    if (note.kind === 'sign' && (place === 'before' || !(node instanceof MoveNode)))
      asides.set(`$${note.nag}`, read);
  }
  return asides;
}

/** Equal for two nodes with the same words and commands. A result is left out, as it may be written as a comment. */
export function commentsKey(node: TreeNode): string {
  const comments = commentsOf(node).filter(({ body }) => !standardResult(body));
  const commands = [...commandsOf(comments)].map(([name, values]) => writeCommand(name, values));
  return proseOf(comments) + commands.sort().join('');
}

export function keysOfAll<Key>(...maps: ReadonlyMap<Key, unknown>[]): Set<Key> {
  return new Set(maps.flatMap((map) => [...map.keys()]));
}
