// Joins games into one tree for each start position.
import { TAGS_OF_THE_END } from '../chess/convert/lines';
import { checkPgn } from '../chess/pgn/check';
import { KINDS_OF_SIGN, symbolOf } from '../chess/pgn/signs';
import { MOST_MOVES } from '../chess/pgn/syntax/limits';
import { writeTree } from '../chess/pgn/write/writeTree';
import { writeFen, withoutCounters } from '../chess/rules/fen';
import { GameTree, MoveNode, type ReadNote, type TreeNode } from '../chess/tree/gameTree';
import { t } from '../text/l10n';
import { WARNING_SIGNS } from './chapter';
import { repertoireOf } from './tagged';

/** These say how the moves are to be read, so the first game's stay though others spell them differently. */
const SET_UP_TAGS = /^(fen|setup|variant)$/i;

export interface MergeOptions {
  /** Lines are cut after so many half-moves. */
  readonly plies?: number;
  /** Leaves out all that stands beside the moves. */
  readonly isBare?: boolean;
}

/** A key for comparing notes, which ignores how a comment is wrapped. */
function keyOf({ note }: ReadNote): string {
  if (note.kind === 'sign') return `$${note.nag}`;
  const words = note.kind === 'comment' ? note.words : note.kind === 'result' ? note.result : note.written;
  return (note.kind === 'aside' ? '%' : '{') + words.replace(/\s+/g, ' ');
}

function isWarning(nag: number): boolean {
  return WARNING_SIGNS.includes(nag);
}

function alsoMarked(nag: number): string {
  return t('Also marked {0}', symbolOf(nag));
}

/** A sign that contradicts an earlier game's becomes a comment, so that it is neither lost nor obeyed. */
function besideSigns(read: ReadNote, earlier: readonly number[]): ReadNote {
  const { note } = read;
  if (note.kind !== 'sign' || earlier.includes(note.nag)) return read;
  const kind = KINDS_OF_SIGN.find((signs) => signs.includes(note.nag));
  if (!earlier.some((nag) => kind?.includes(nag))) return read;
  return { place: 'after', note: { kind: 'comment', words: alsoMarked(note.nag) } };
}

/** The tags that all the lines of one game share, as one text. */
function sharedTagsOf({ tags }: GameTree): string {
  const shared = Object.entries(tags).filter(([name]) => name !== 'Result' && !TAGS_OF_THE_END.test(name));
  return shared.length > 0 ? JSON.stringify(shared) : '';
}

function mainLineOf(tree: TreeNode): MoveNode[] {
  const line: MoveNode[] = [];
  for (let node = tree.children.at(0); node; node = node.children.at(0)) line.push(node);
  return line;
}

/** A result that closed a variation becomes a comment, since the line may now go on. */
function addNote(node: TreeNode, { note, place }: ReadNote): void {
  const isBefore = place === 'before' && node instanceof MoveNode;
  if (note.kind === 'comment' || note.kind === 'result')
    (isBefore ? node.startingComments : node.comments).push(
      note.kind === 'comment' ? note.words : note.result,
    );
  else if (note.kind === 'sign' && node instanceof MoveNode) node.nags.push(note.nag);
  else node.origin.remember(note, isBefore ? 'before' : 'after');
}

/** A node of a game, and its place in the merged tree. */
interface MergeStep {
  readonly from: TreeNode;
  readonly to: TreeNode;
  readonly depth: number;
  /** The game is a chapter, and no move before this one is marked as one to avoid. */
  readonly isPrepared: boolean;
}

class MergedTree {
  readonly tree: GameTree;
  private moves = 0;
  private readonly noteKeys = new Map<TreeNode, Set<string>>();
  /** The own moves that some chapter plays. */
  private readonly prepared = new Set<MoveNode>();
  private readonly chess960: boolean;
  private readonly firstLine: readonly MoveNode[];
  private readonly firstTags: string;
  /** The last move that was played, if it is kept as the end of the main line. */
  private end?: MoveNode;

  constructor(
    first: GameTree,
    private readonly options: MergeOptions,
    private readonly keepsEnd: boolean = false,
  ) {
    const start = first.copyPosition();
    this.chess960 = start.chess960;
    this.firstLine = mainLineOf(first);
    this.firstTags = sharedTagsOf(first);
    this.tree = new GameTree(
      start,
      Object.entries(first.tags).map(([name, value]) => ({ name, value })),
    );
    this.tree.result = this.tree.header.result = first.result;
  }

  /** Such a game has the first one's tags and no result, and so does not dispute how that ended. */
  isOtherLine(game: GameTree): boolean {
    return game.result === '*' && this.firstTags !== '' && sharedTagsOf(game) === this.firstTags;
  }

  isCopy(game: GameTree): boolean {
    const [first, other] = [this.firstLine, mainLineOf(game)].map((line) =>
      line.map(({ move }) => move).join(),
    );
    return game.result === this.tree.result && first === other;
  }

  /** Says whether the tree still fits in one game. */
  add(game: GameTree): boolean {
    const { plies = Infinity, isBare } = this.options;
    if (!this.isOtherLine(game)) this.keepAgreed(game);
    const lastPlayed = this.keepsEnd && game.result !== '*' ? mainLineOf(game).at(-1) : undefined;
    const side = repertoireOf(game.header)?.side;
    const ownDepth = side === game.copyPosition().turn ? 1 : 0;
    const pending: MergeStep[] = [{ from: game, to: this.tree, depth: 0, isPrepared: side !== undefined }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const { from, to, depth } = next;
      const isOwnMove = side !== undefined && depth % 2 === ownDepth;
      const warnings = isOwnMove && from instanceof MoveNode ? from.nags.filter(isWarning) : [];
      const isPrepared = next.isPrepared && warnings.length === 0;
      if (isOwnMove && to instanceof MoveNode && isPrepared) this.prepared.add(to);
      // Without its sign, a move to avoid would become one to play.
      if (isBare && to instanceof MoveNode && to.nags.length === 0) to.nags.push(...warnings);
      if (!isBare) this.addNotes(from, to);
      const children = depth < plies ? from.children : [];
      const visits = children.map((child) => ({
        from: child,
        to: child === lastPlayed ? (this.end ??= this.childFor(to, child)) : this.childFor(to, child),
        depth: depth + 1,
        isPrepared,
      }));
      // The last is pushed first, so that two variations with the same move are merged in their order.
      for (const visit of visits.reverse()) pending.push(visit);
    }
    return this.moves <= MOST_MOVES;
  }

  text(): string {
    const { tree } = this;
    if (mainLineOf(tree).length !== this.firstLine.length)
      tree.tags = Object.fromEntries(
        Object.entries(tree.tags).filter(([name]) => !TAGS_OF_THE_END.test(name)),
      );
    for (const node of this.prepared) this.liftWarnings(node);
    // A comment keeps the line ends of its file.
    return writeTree(tree).replace(/\r\n?/g, '\n');
  }

  /**
   * Turns warning signs into comments on a move that another chapter plays, or they would remove it from the
   * repertoire.
   */
  private liftWarnings(node: MoveNode): void {
    for (const nag of node.nags.filter(isWarning)) {
      node.nags.splice(node.nags.indexOf(nag), 1);
      if (!this.options.isBare && !node.comments.includes(alsoMarked(nag)))
        node.comments.push(alsoMarked(nag));
    }
  }

  private keepAgreed({ tags, result }: GameTree): void {
    const { tree } = this;
    if (result !== tree.result) tree.result = tree.header.result = '*';
    const isKept = ([name, value]: [string, string]): boolean =>
      SET_UP_TAGS.test(name) && (this.chess960 || !/variant/i.test(name)) ? true : tags[name] === value;
    tree.tags = Object.fromEntries(Object.entries(tree.tags).filter(isKept));
  }

  private childFor(parent: TreeNode, { move, san }: MoveNode): MoveNode {
    const known = parent.children.find((child) => child.move === move && child !== this.end);
    if (!known) this.moves++;
    return known ?? parent.adopt(new MoveNode(parent, san, move, this.chess960));
  }

  private addNotes({ origin: { notes } }: TreeNode, to: TreeNode): void {
    if (!notes) return;
    const keys = this.noteKeys.get(to) ?? new Set();
    this.noteKeys.set(to, keys);
    const earlierSigns = to instanceof MoveNode ? [...to.nags] : [];
    for (const note of notes.map((each) => besideSigns(each, earlierSigns))) {
      if (!keys.has(keyOf(note))) addNote(to, note);
      keys.add(keyOf(note));
    }
  }
}

/** Earlier games decide the order. The games must be as they were read, with no error. */
export class Merger {
  private readonly trees = new Map<string, MergedTree>();
  /**
   * For as long as a tree is of one finished game, the same with that game's end kept. There a variation that repeats the
   * last move shows what would have followed, and must not make the game longer.
   */
  private readonly singleGames = new Map<string, MergedTree>();
  private fits = true;

  constructor(private readonly options: MergeOptions = {}) {}

  /** Says whether the game's tree still fits in one game. */
  add(game: GameTree): boolean {
    const start = game.copyPosition();
    const key = String([start.chess960, withoutCounters(writeFen(start))]);
    const { options, singleGames } = this;
    if (!this.trees.has(key) && game.result !== '*')
      singleGames.set(key, new MergedTree(game, options, true));
    const single = singleGames.get(key);
    if (single?.isOtherLine(game) || single?.isCopy(game)) single.add(game);
    else singleGames.delete(key);
    const merged = this.trees.get(key) ?? new MergedTree(game, options);
    this.trees.set(key, merged);
    return (this.fits &&= merged.add(game));
  }

  /** The merged PGN, or the size limit that it exceeds. */
  result(): { readonly text: string } | { readonly excess: string } {
    if (!this.fits) return { excess: t('It has over {0} half-moves', MOST_MOVES) };
    const text = this.text();
    const excess = checkPgn(text, {}).problems.find(
      ({ code }) => code === 'game-too-large' || code === 'too-deep',
    );
    return excess ? { excess: excess.message } : { text };
  }

  text(): string {
    return [...this.trees]
      .map(([key, merged]) => `${(this.singleGames.get(key) ?? merged).text()}\n`)
      .join('\n');
  }
}
