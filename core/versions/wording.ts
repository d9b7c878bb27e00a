// Changes in a player's words.
import { commandsIn } from '../chess/pgn/comments';
import { PgnWriter, needsNumber } from '../chess/pgn/write/writer';
import { jointBetween } from '../chess/pgn/write/words';
import { plyOf, writeNumberAt } from '../chess/rules/san';
import { MoveNode, type GameTree, type TreeNode } from '../chess/tree/gameTree';
import { notesOf } from '../chess/tree/notes';
import { NOWHERE } from '../chess/tree/visitor';
import { t } from '../text/l10n';
import type { Change } from './changes';
import { folded } from './entries';
import type { LineChange, ValueChange } from './lineChanges';

/** So many unchanged words are shown on each side of a change in a long text. */
const CONTEXT_WORDS = 5;

/** How a node is reached. */
interface Path {
  readonly moves: string;
  /** The half-move that is played next. */
  readonly ply: number;
  readonly isMainLine: boolean;
}

/** A line with its notes and variations, on one line of text. Its moves are not played again, as a move file's may not be chess. */
function writeLine(first: MoveNode, ply: number): string {
  const writer = new PgnWriter();
  const write = (start: MoveNode): void => {
    for (const note of notesOf(start).before) writer.note(note);
    for (let choices = [start]; choices.length > 0; choices = choices[0].children) {
      const { after, late } = notesOf(choices[0]);
      writer.unplayed(choices[0].san, NOWHERE);
      for (const note of [...after, ...late]) writer.note(note);
      for (const variation of choices.slice(1)) {
        writer.enter(NOWHERE);
        write(variation);
        writer.leave(NOWHERE);
      }
    }
  };
  writer.startAt(ply);
  write(first);
  const { words } = writer;
  const isGlued = (at: number): boolean => at === 0 || jointBetween(words[at - 1], words[at]) === 'glued';
  return folded(words.map(({ text }, at) => (isGlued(at) ? text : ` ${text}`)).join(''));
}

/** Two versions of a text, without most of the words that both start or end with. */
export function differingParts(old: string, now: string): string[] {
  const [before, after] = [old, now].map((text) => text.split(' '));
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [headCut, tailCut] = [head, tail].map((same) =>
    same > 2 * CONTEXT_WORDS ? same - CONTEXT_WORDS : 0,
  );
  return [before, after].map(
    (words) =>
      `${headCut ? '… ' : ''}${words.slice(headCut, words.length - tailCut).join(' ')}${tailCut ? ' …' : ''}`,
  );
}

export function describeValue({ old, new: now }: ValueChange, isQuoted: boolean): string {
  const values = [old, now].map((value) => value?.replaceAll('\n', ' ¶ '));
  const [before, after] = (values[0] && values[1] ? differingParts(values[0], values[1]) : values).map(
    (value) => (value !== undefined && isQuoted ? `"${value}"` : value),
  );
  return before !== undefined && after !== undefined
    ? t('{0} is now {1}', before, after)
    : (before ?? after ?? '');
}

/** Words the changes of one game. `tree` is its later version. */
export class Describer {
  private readonly paths = new Map<TreeNode, Path>();

  constructor(
    tree: GameTree,
    /** Where the game's text starts in its file, and where its moves start in that text. */
    private readonly start: number,
    private readonly movesStart: number,
  ) {
    this.paths.set(tree, { moves: '', ply: plyOf(tree.copyPosition()), isMainLine: true });
  }

  describe(change: LineChange): Change {
    const { at } = change;
    const { moves, ply, isMainLine } = this.pathTo(at);
    if (change.what !== 'line') {
      const { kind, what, old, new: now } = change;
      const value = describeValue(change, what === 'comment' || what === 'text');
      // On the main line, a move's number is enough to find it.
      const place = at instanceof MoveNode && isMainLine ? `${writeNumberAt(ply - 1)} ${at.san}` : moves;
      const description = place === '' ? t('at the start: {0}', value) : t('after {0}: {1}', place, value);
      const name = what === 'command' ? commandsIn(now ?? old ?? '').at(0)?.name : undefined;
      return { kind, what, name, moves, old, new: now, offset: this.offsetOf(at), description };
    }
    const { kind, what, first } = change;
    const isWhole = kind === 'added' || kind === 'removed';
    const line = isWhole ? writeLine(first, ply) : `${writeNumberAt(ply)} ${first.san}`;
    const shown = `${moves} (${line})`.trimStart();
    const description = isWhole
      ? shown
      : kind === 'promoted'
        ? t('{0} is promoted', shown)
        : t('{0} has another place among the variations', shown);
    return kind === 'removed'
      ? { kind, what, moves, old: line, offset: this.offsetOf(at), description }
      : { kind, what, moves, new: line, offset: this.offsetOf(first), description };
  }

  private offsetOf(node: TreeNode): number {
    return this.start + (node instanceof MoveNode ? node.origin.offset : this.movesStart);
  }

  private pathTo(node: TreeNode): Path {
    const unknown: MoveNode[] = [];
    let known = node;
    for (; known instanceof MoveNode && !this.paths.has(known); known = known.parent) unknown.push(known);
    let path = this.paths.get(known) as Path;
    for (const move of unknown.reverse()) {
      const { moves, ply, isMainLine } = path;
      const word = needsNumber(ply, moves !== '') ? `${writeNumberAt(ply)} ${move.san}` : move.san;
      path = {
        moves: moves === '' ? word : `${moves} ${word}`,
        ply: ply + 1,
        isMainLine: isMainLine && move.parent.children[0] === move,
      };
      this.paths.set(move, path);
    }
    return path;
  }
}
