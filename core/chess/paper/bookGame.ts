// The visitor that reads a game as a sequence of book items: moves, prose, diagrams and variations.
import type { Problem } from '../../language/contract';
import { commandsIn, wordsOf } from '../pgn/comments';
import { DIAGRAM_NAGS, diagramMarksIn } from '../pgn/diagramMarks';
import { MOST_MARKS } from '../pgn/notes';
import { shapesIn } from '../pgn/shapes';
import { symbolOf } from '../pgn/signs';
import { writeFen } from '../rules/fen';
import { NULL_MOVE, fromOf, landingOf } from '../rules/move';
import type { Position } from '../rules/position';
import { plyOf } from '../rules/san';
import { squareName } from '../rules/square';
import type { Drawing } from '../steps/diagram';
import { checkedKings } from '../steps/positionScene';
import type { Shape } from '../steps/scene';
import type { GameEnd, GameStart, GameVisitor, Note, PlayedMove, TagPair } from '../tree/visitor';

/** The start of a game, or the position after one of its moves. */
export interface BookPosition extends Drawing {
  /** Numbers the game's positions in text order. The start is 0. */
  readonly number: number;
  /** How many half-moves lie behind it, had the game begun at move 1. */
  readonly ply: number;
  readonly previous?: BookPosition;
  /** Empty at the start. */
  readonly san: string;
  readonly nags: number[];
  readonly annotations: { readonly shapes: Shape[] };
}

export type BookItem =
  | { readonly kind: 'move' | 'diagram'; readonly position: BookPosition }
  | { readonly kind: 'prose' | 'unplayed'; readonly text: string }
  | { readonly kind: 'variation'; readonly items: BookItem[] };

export interface BookGame {
  readonly tags: readonly TagPair[];
  /** None for a variant that is not chess, or a FEN that does not read. */
  readonly start?: BookPosition;
  readonly items: readonly BookItem[];
  readonly result: string;
  readonly problems: readonly Problem[];
  readonly moveCount: number;
  readonly diagramCount: number;
}

interface OpenBookLine {
  readonly items: BookItem[];
  /** The position to which the next notes belong. */
  last?: BookPosition;
  /** Where a variation of its last move starts. */
  fork?: BookPosition;
  /** True until a variation's first move. Notes there introduce the variation, and belong to no move. */
  isIntroduction: boolean;
}

function bookPositionAt(position: Position, number: number): BookPosition {
  return {
    number,
    ply: plyOf(position),
    san: '',
    nags: [],
    fen: writeFen(position),
    lastMove: [],
    checks: checkedKings(position),
    annotations: { shapes: [] },
  };
}

export class BookReader implements GameVisitor<BookGame> {
  private readonly tags: TagPair[] = [];
  private readonly notesAmongTags: Note[] = [];
  private readonly main: OpenBookLine = { items: [], isIntroduction: false };
  private readonly outerLines: OpenBookLine[] = [];
  private readonly drawn = new Set<BookPosition>();
  private line?: OpenBookLine;
  private first?: BookPosition;
  private moveCount = 0;

  tag(name: string, value: string): void {
    this.tags.push({ name, value });
  }

  start({ position }: GameStart): void {
    this.first = this.main.last = position && bookPositionAt(position, 0);
    this.line = this.main;
    for (const note of this.notesAmongTags) this.note(note);
  }

  move({ move, san, after }: PlayedMove): void {
    const { line = this.main } = this;
    const lastMove = move === NULL_MOVE ? [] : [fromOf(move), landingOf(move)].map(squareName);
    const previous = line.last;
    // Counted, not read from the position: under the basic rules one side may move twice.
    const ply = (previous?.ply ?? 0) + 1;
    const position = { ...bookPositionAt(after, ++this.moveCount), ply, previous, san, lastMove };
    line.items.push({ kind: 'move', position });
    Object.assign(line, { last: position, fork: previous, isIntroduction: false });
  }

  unplayed(text: string): void {
    const { line = this.main } = this;
    line.items.push({ kind: 'unplayed', text });
    Object.assign(line, { last: undefined, fork: line.last, isIntroduction: false });
  }

  note(note: Note): void {
    const { line } = this;
    if (!line) this.notesAmongTags.push(note);
    else if (note.kind === 'comment')
      this.comment(
        line,
        note.written?.startsWith('{') ? note.written.slice(1).replace(/\}$/, '') : note.words,
      );
    else if (note.kind === 'result') line.items.push({ kind: 'prose', text: note.result });
    else if (note.kind !== 'sign') return;
    else if (DIAGRAM_NAGS.includes(note.nag)) this.draw(line);
    else if (line.last?.previous && !line.isIntroduction) line.last.nags.push(note.nag);
    else line.items.push({ kind: 'prose', text: symbolOf(note.nag) });
  }

  enter(): void {
    const { line = this.main } = this;
    const items: BookItem[] = [];
    line.items.push({ kind: 'variation', items });
    this.outerLines.push(line);
    this.line = { items, last: line.fork, isIntroduction: true };
  }

  leave(): void {
    this.line = this.outerLines.pop();
  }

  end({ result, problems }: GameEnd): BookGame {
    const { tags, first, main, moveCount, drawn } = this;
    return { tags, start: first, items: main.items, result, problems, moveCount, diagramCount: drawn.size };
  }

  private comment(line: OpenBookLine, body: string): void {
    const shapes = line.isIntroduction ? undefined : line.last?.annotations.shapes;
    shapes?.push(
      ...commandsIn(body)
        .flatMap(shapesIn)
        .slice(0, MOST_MARKS - shapes.length),
    );
    const addProse = (start: number, end?: number): void => {
      const text = wordsOf(body.slice(start, end));
      if (text) line.items.push({ kind: 'prose', text });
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
  private draw({ items, last }: OpenBookLine): void {
    if (!last || this.drawn.has(last)) return;
    this.drawn.add(last);
    items.push({ kind: 'diagram', position: last });
  }
}
