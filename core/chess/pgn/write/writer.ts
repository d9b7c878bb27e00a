// The one writer of PGN. It is a visitor, so it writes whatever a reader or a tree tells it.
import type { Layout } from '../../../language/contract';
import { inAlphabet, type Alphabet } from '../../rules/alphabets';
import type { Move } from '../../rules/move';
import { WHITE } from '../../rules/piece';
import type { Position } from '../../rules/position';
import { moverAt, plyOf, writeNumberAt, writeSan } from '../../rules/san';
import { NOWHERE, type GameEnd, type GameStart, type GameVisitor, type Note } from '../../tree/visitor';
import type { PlayedMove } from '../../tree/visitor';
import { MOVE_SIGNS, symbolOf } from '../signs';
import { writeTag } from '../syntax/tags';
import { layOutIndented } from './indented';
import { layOut, type Word } from './words';

/** Black's move goes without a number only straight after White's and its signs. */
export function needsNumber(ply: number, followsMove: boolean): boolean {
  return moverAt(ply) === WHITE || !followsMove;
}

/** A line of a comment that looks like a tag could be taken for the start of the next game. */
export function withoutTagLikeLines(words: string): string {
  return words.replace(/[\r\n]+[ \t]*(?=\[[ \t]*\w)/g, ' ');
}

/** Braces cannot stand inside braces, so such words go after a semicolon, a line at a time. */
function spellComment(words: string): string[] {
  if (/[{}]/.test(words)) return words.split(/[\r\n]+/).map((line) => `; ${line}`);
  const text = withoutTagLikeLines(words);
  return [text.startsWith('[%') ? `{ ${text} }` : `{${text}}`];
}

export interface WrittenGame {
  readonly writer: PgnWriter;
  readonly end: GameEnd;
}

export class PgnWriter implements GameVisitor<WrittenGame> {
  /** The tags, and any notes among them, a line each. */
  readonly head: string[] = [];
  readonly words: Word[] = [];
  private hasStarted = false;
  /** The half-move of the next move. `outerPlies` holds the same for each enclosing line. */
  private ply = 0;
  private readonly outerPlies: number[] = [];
  private followsMove = false;

  constructor(private readonly alphabet: Alphabet = 'english') {}

  tag(name: string, value: string, quoted?: string): void {
    this.head.push(quoted === undefined ? writeTag(name, value) : `[${name} ${quoted}]`);
  }

  start({ position }: Pick<GameStart, 'position'>): void {
    this.startAt(position ? plyOf(position) : 0);
  }

  startAt(ply: number): void {
    this.hasStarted = true;
    this.ply = ply;
  }

  move({ san, start }: Pick<PlayedMove, 'san' | 'start'>): void {
    this.unplayed(this.alphabet === 'english' ? san : inAlphabet(san, this.alphabet), start);
  }

  unplayed(word: string, offset: number): void {
    if (needsNumber(this.ply, this.followsMove)) this.add('number', writeNumberAt(this.ply), offset);
    this.add('move', word, offset);
    this.ply++;
  }

  note(note: Note): void {
    const { written, offset = NOWHERE } = note;
    if (!this.hasStarted && written !== undefined) this.head.push(written);
    else if (note.kind === 'sign') this.sign(note.nag, written, offset);
    else if (note.kind === 'result') this.add('result', note.result, offset);
    else if (note.kind === 'aside') this.add('aside', note.written, offset);
    else
      for (const text of written === undefined ? spellComment(note.words) : [written])
        this.add('comment', text, offset);
  }

  enter(offset: number): void {
    this.outerPlies.push(this.ply--);
    this.add('open', '(', offset);
  }

  leave(offset: number): void {
    this.ply = this.outerPlies.pop() ?? this.ply;
    this.add('close', ')', offset);
  }

  end(end: GameEnd): WrittenGame {
    this.close(end.result);
    return { writer: this, end };
  }

  close(result: string, offset: number = NOWHERE): void {
    this.add('result', result, offset);
  }

  /** The whole game, with no line break after it. */
  text(lineBreak: string = '\n', layout: Layout = 'packed'): string {
    const movetext = (layout === 'packed' ? layOut : layOutIndented)(this.words, lineBreak);
    return this.head.length === 0 ? movetext : this.head.join(lineBreak) + lineBreak + lineBreak + movetext;
  }

  /** The six signs for a move's merit are written against it, unless they were read as NAGs. */
  private sign(nag: number, written: string | undefined, offset: number): void {
    if (!Number.isInteger(nag) || nag < 0) throw new RangeError(`${String(nag)} is not a NAG`);
    const isSuffix =
      this.words.at(-1)?.kind === 'move' && MOVE_SIGNS.includes(nag) && /^[!?]/.test(written ?? '!');
    this.add(isSuffix ? 'suffix' : 'sign', isSuffix ? symbolOf(nag) : `$${nag}`, offset);
  }

  private add(kind: Word['kind'], text: string, offset: number): void {
    this.words.push({ kind, text, offset });
    if (kind !== 'sign' && kind !== 'suffix') this.followsMove = kind === 'move';
  }
}

/** "12... Nf6 13. e5 Nd5", on one line. */
export function writeSanLine(start: Position, moves: readonly Move[]): string {
  const position = start.clone();
  const writer = new PgnWriter();
  writer.start({ position });
  for (const move of moves) {
    writer.move({ san: writeSan(position, move), start: NOWHERE });
    position.play(move);
  }
  return writer.words.map(({ text }) => text).join(' ');
}
