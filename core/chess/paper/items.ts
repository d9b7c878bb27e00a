// The visitor that reads a game as a sequence of items: moves, prose, diagrams and variations.
import type { Problem } from '../../language/contract';
import { readKept } from '../convert/keptComments';
import { commandsIn, wordsOf, type CommentCommand } from '../pgn/comments';
import { DIAGRAM_NAGS, diagramMarksIn } from '../pgn/diagramMarks';
import { symbolOf } from '../pgn/signs';
import type { Position } from '../rules/position';
import { plyOf } from '../rules/san';
import type { GameEnd, GameStart, GameVisitor, Note, PlayedMove, TagPair } from '../tree/visitor';

/** The start of a game, or the position after one of its moves. Each reader adds its own details. */
export type ItemPosition<Details> = Details & {
  /** Numbers the game's positions in text order. The start is 0. */
  readonly number: number;
  /** How many half-moves lie behind it, had the game begun at move 1. */
  readonly ply: number;
  readonly previous?: ItemPosition<Details>;
  /** Empty at the start. */
  readonly san: string;
  readonly nags: number[];
};

export interface Prose<P> {
  readonly kind: 'prose';
  readonly text: string;
  /** The move whose comment it is. None for a sign or a result that stands alone. */
  owner?: P;
  /** It introduces a variation, and its owner is that variation's first move. */
  readonly isBefore?: boolean;
}

export type Item<P> =
  | { readonly kind: 'move'; readonly position: P }
  | { readonly kind: 'diagram'; readonly position: P }
  | Prose<P>
  | { readonly kind: 'unplayed'; readonly text: string; readonly offset: number }
  /** One that is abridged has only its first move and the notes on that. */
  | { readonly kind: 'variation'; readonly items: Item<P>[]; readonly isAbridged?: boolean };

export interface GameItems<P> {
  readonly tags: readonly TagPair[];
  /** None for a variant that is not chess, or a FEN that does not read. */
  readonly start?: P;
  readonly items: readonly Item<P>[];
  readonly result: string;
  readonly problems: readonly Problem[];
  readonly moveCount: number;
  readonly diagramCount: number;
}

interface LineOfItems<P> {
  readonly items: Item<P>[];
  /** The position to which the next notes belong. */
  last?: P;
  /** Where a variation of its last move starts. */
  fork?: P;
  /** True until a variation's first move. */
  isIntroduction: boolean;
}

export abstract class ItemReader<Details extends object> implements GameVisitor<
  GameItems<ItemPosition<Details>>
> {
  private readonly tags: TagPair[] = [];
  private readonly notesAmongTags: Note[] = [];
  private readonly main: LineOfItems<ItemPosition<Details>> = { items: [], isIntroduction: false };
  private readonly outerLines: LineOfItems<ItemPosition<Details>>[] = [];
  private readonly drawn = new Set<ItemPosition<Details>>();
  private line?: LineOfItems<ItemPosition<Details>>;
  private first?: ItemPosition<Details>;
  private keptResult?: string;
  private moveCount = 0;

  /** `played` and `previous` are left out at the start. */
  protected abstract detailsOf(position: Position, played?: PlayedMove, previous?: Details): Details;
  protected abstract addCommands(details: Details, commands: readonly CommentCommand[]): void;

  tag(name: string, value: string): void {
    this.tags.push({ name, value });
  }

  start({ position }: GameStart): void {
    this.first = this.main.last =
      position &&
      Object.assign(this.detailsOf(position), { number: 0, ply: plyOf(position), san: '', nags: [] });
    this.line = this.main;
    for (const note of this.notesAmongTags) this.note(note);
  }

  move(played: PlayedMove): void {
    const { line = this.main } = this;
    const previous = line.last;
    const position = Object.assign(this.detailsOf(played.after, played, previous), {
      number: ++this.moveCount,
      // Counted, not read from the position: under the basic rules one side may move twice.
      ply: (previous?.ply ?? 0) + 1,
      previous,
      san: played.san,
      nags: [],
    });
    if (line.isIntroduction) for (const item of line.items) if (item.kind === 'prose') item.owner = position;
    line.items.push({ kind: 'move', position });
    line.last = position;
    line.fork = previous;
    line.isIntroduction = false;
  }

  unplayed(text: string, offset: number): void {
    const { line = this.main } = this;
    line.items.push({ kind: 'unplayed', text, offset });
    line.fork = line.last;
    line.last = undefined;
    line.isIntroduction = false;
  }

  note(note: Note): void {
    const { line } = this;
    if (!line) this.notesAmongTags.push(note);
    else if (note.kind === 'result') line.items.push({ kind: 'prose', text: note.result });
    else if (note.kind === 'sign') this.sign(line, note.nag);
    else if (note.kind !== 'comment') return;
    else if (note.written === undefined) this.moveFileComment(line, note.words);
    else this.comment(line, note.written[0] === '{' ? note.written.slice(1).replace(/\}$/, '') : note.words);
  }

  enter(): void {
    const { line = this.main } = this;
    const items: Item<ItemPosition<Details>>[] = [];
    line.items.push({ kind: 'variation', items });
    this.outerLines.push(line);
    this.line = { items, last: line.fork, isIntroduction: true };
  }

  leave(): void {
    this.line = this.outerLines.pop();
  }

  end({ result, problems }: GameEnd): GameItems<ItemPosition<Details>> {
    const { tags, first, main, moveCount, drawn, keptResult = result } = this;
    return {
      tags,
      start: first,
      items: main.items,
      result: keptResult,
      problems,
      moveCount,
      diagramCount: drawn.size,
    };
  }

  private sign(line: LineOfItems<ItemPosition<Details>>, nag: number): void {
    if (DIAGRAM_NAGS.includes(nag)) this.draw(line);
    else if (line.last?.previous && !line.isIntroduction) line.last.nags.push(nag);
    else line.items.push({ kind: 'prose', text: symbolOf(nag) });
  }

  /** A move file that was converted from PGN keeps its tags, signs and result as comments. */
  private moveFileComment(line: LineOfItems<ItemPosition<Details>>, words: string): void {
    const kept = readKept(words);
    if (kept.kind === 'tag' && this.moveCount === 0) this.tag(kept.name, kept.value);
    else if (kept.kind === 'sign') this.sign(line, kept.nag);
    else if (kept.kind === 'result') this.keptResult = kept.result;
    else this.comment(line, kept.kind === 'comment' ? kept.words : words);
  }

  private comment(line: LineOfItems<ItemPosition<Details>>, body: string): void {
    const isBefore = line.isIntroduction;
    const owner = isBefore ? undefined : line.last;
    if (owner) this.addCommands(owner, commandsIn(body));
    const addProse = (start: number, end?: number): void => {
      const text = wordsOf(body.slice(start, end));
      if (text) line.items.push({ kind: 'prose', text, owner, isBefore });
    };
    let done = 0;
    for (const { start, end } of diagramMarksIn(body, () => line.last?.san.endsWith('#') ?? false)) {
      addProse(done, start);
      this.draw(line);
      done = end;
    }
    addProse(done);
  }

  /** Some programs write both a sign and a comment for one diagram. */
  private draw({ items, last }: LineOfItems<ItemPosition<Details>>): void {
    if (!last || this.drawn.has(last)) return;
    this.drawn.add(last);
    items.push({ kind: 'diagram', position: last });
  }
}
