// Sets two versions of a game against each other in the smallest stretches, any mix of which is a valid game.
import { diffIndices } from 'node-diff3';
import { bodyOf, wordsIn } from '../chess/pgn/comments';
import { nagOf, placeAfter } from '../chess/pgn/game';
import { isComment, isTag, type Token } from '../chess/pgn/syntax/token';
import type { GameTree, TreeNode } from '../chess/tree/gameTree';
import { textOf } from '../text/edits';
import type { Part } from './conflicts';
import { folded } from './entries';
import type { SoundGame } from './soundGame';

/** A tag, a bracket, a comment, or a move with its number and signs. Equal keys mean the same thing in the same place. */
interface Unit {
  key: string;
  readonly start: number;
  end: number;
  readonly isTag: boolean;
}

/**
 * Numbers each move, by its offset. A move's number depends on the main move beside it, so where two versions continue
 * differently, all the rest of that line differs and becomes one stretch.
 */
function numberMoves(tree: GameTree, numbers: Map<string, number>): Map<number, number> {
  const byOffset = new Map<number, number>();
  const pending: [TreeNode, number][] = [[tree, -1]];
  for (const [{ children }, parent] of pending) {
    const seen = new Map<number, number>();
    for (const child of children) {
      seen.set(child.move, (seen.get(child.move) ?? 0) + 1);
      const mainMove = `${children[0].move}${child === children[0] ? '' : ' beside'}`;
      const key = `${parent} ${mainMove} ${child.move} ${seen.get(child.move)}`;
      const number = numbers.get(key) ?? numbers.size;
      numbers.set(key, number);
      byOffset.set(child.origin.offset, number);
      pending.push([child, number]);
    }
  }
  return byOffset;
}

function unitsOf({ game, tree }: SoundGame, numbers: Map<string, number>): Unit[] {
  const { text, tokens } = game;
  const moveNumbers = numberMoves(tree, numbers);
  const units: Unit[] = [];
  const keyOf = (token: Token, index: number): string => {
    if (isTag(token)) return `[${token.name} ${token.value}`;
    if (token === game.main.close) return textOf(text, token);
    const { line, at } = placeAfter(game, index);
    const closed = token.kind === 'close' ? game.lineAfter[index - 1] : undefined;
    const move = closed
      ? closed.nodes.at(0)
      : at < 0 && !line.parent
        ? undefined
        : line.nodes.at(Math.max(0, at));
    const owner = `${token.kind} ${move && moveNumbers.get(move.token.start)}`;
    if (token.kind === 'word') return owner;
    if (token.kind === 'sign') return `${owner} ${nagOf(game, token, { line, at })}`;
    if (isComment(token)) return `${owner} ${folded(bodyOf(text, token))} ${wordsIn(text, token)}`;
    return `${owner} ${folded(textOf(text, token))}`;
  };
  let numberStart: number | undefined;
  let move: Unit | undefined;
  for (const [index, token] of tokens.entries()) {
    const { kind, start, end } = token;
    if (kind === 'number') {
      numberStart ??= start;
    } else if (move && numberStart === undefined && (kind === 'sign' || kind === 'suffix')) {
      move.end = end;
      if (kind === 'sign') move.key += keyOf(token, index);
    } else {
      units.push({ key: keyOf(token, index), start: numberStart ?? start, end, isTag: isTag(token) });
      move = kind === 'word' ? units.at(-1) : undefined;
      numberStart = undefined;
    }
  }
  return units;
}

/** Outside the conflicts, the text is ours. */
export function gameConflicts(ours: SoundGame, theirs: SoundGame): Part[] {
  const { text } = ours.game;
  if (ours.tree.fen !== theirs.tree.fen) return [{ ours: text, theirs: theirs.game.text }];
  const numbers = new Map<string, number>();
  const [own, other] = [ours, theirs].map((each) => unitsOf(each, numbers));
  const [ownKeys, otherKeys] = [own, other].map((units) => units.map(({ key }) => key));
  const parts: Part[] = [];
  let done = 0;
  for (const { buffer1, buffer2 } of diffIndices(ownKeys, otherKeys)) {
    const [[from, count], [otherFrom, otherCount]] = [buffer1, buffer2];
    const opensMoves = from > 0 && own[from - 1].isTag && !other[otherFrom]?.isTag;
    const start =
      count > 0 || (opensMoves && from < own.length) ? own[from].start : (own[from - 1]?.end ?? 0);
    const end = count > 0 ? own[from + count - 1].end : start;
    const theirText =
      otherCount > 0
        ? theirs.game.text.slice(other[otherFrom].start, other[otherFrom + otherCount - 1].end)
        : '';
    parts.push(text.slice(done, start), { ours: text.slice(start, end), theirs: theirText });
    done = end;
  }
  return [...parts, text.slice(done)];
}
