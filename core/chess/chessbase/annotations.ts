// A game's record in the .cba file, as the notes of its moves.
import type { TagPair } from '../tree/visitor';
import type { Losses } from './batch';
import { bigEndian, signed } from './bytes';
import { arrows, colouredSquares, evaluation, evaluationProfile, medals } from './commands';
import { timeControl, timeLeft, timeSpent } from './commands';
import { START, type MoveTree } from './moveTree';
import { quotation, quotesMoves, webLink } from './references';
import { commentIn, type Charset } from './text';

/** The game's number, and at 10 the record's size in four bytes. */
export const ANNOTATIONS_HEAD_BYTES = 14;
/** Of each annotation: its move's number, its type and its size. */
const ITEM_HEAD_BYTES = 6;
/** A text starts with its language. All languages are kept, as in ChessBase's export. */
const LANGUAGE_BYTES = 2;

const TEXT_AFTER = 0x02;
const TEXT_BEFORE = 0x82;
const SIGNS = 0x03;
const QUOTATION = 0x13;
const WHITE_CLOCK = 0x16;
const BLACK_CLOCK = 0x17;
const WEB_LINK = 0x1c;
const TIME_CONTROL = 0x24;

const COMMANDS: Readonly<Partial<Record<number, (data: Uint8Array) => string | undefined>>> = {
  0x04: colouredSquares,
  0x05: arrows,
  0x07: timeSpent,
  0x21: evaluation,
  0x22: medals,
  0x26: evaluationProfile,
};

/** What PGN has no place for. */
const LEFT_OUT: Readonly<Partial<Record<number, string>>> = {
  0x09: 'training question',
  0x10: 'sound',
  0x11: 'picture',
  0x14: 'pawn structure mark',
  0x15: 'piece path',
  0x18: 'critical position mark',
  0x19: 'correspondence note',
  0x20: 'video',
  0x23: 'variation colour',
  0x25: 'video time mark',
};

export interface MoveNotes {
  before: string;
  readonly nags: number[];
  commands: string;
  after: string;
}

export const joined = (words: string, more: string): string =>
  words && more ? `${words} ${more}` : words || more;

export class Annotations {
  readonly tags: TagPair[] = [];
  /** By a move's number, or START. */
  readonly notes: Map<number, MoveNotes> = new Map();

  constructor(
    private readonly losses: Losses,
    private readonly charset: Charset,
    /** For a caller that looks at neither comments nor signs. What is left out is still counted. */
    private readonly skipsNotes: boolean,
  ) {}

  of(move: number): MoveNotes {
    let notes = this.notes.get(move);
    if (!notes) this.notes.set(move, (notes = { before: '', nags: [], commands: '', after: '' }));
    return notes;
  }

  /** False if they are damaged. Those before the damage are kept. */
  read(bytes: Uint8Array, start: number, end: number, tree: MoveTree): boolean {
    for (let at = start + ANNOTATIONS_HEAD_BYTES; at < end;) {
      const move = signed(bigEndian(bytes, at, 3), 3);
      const next = at + bigEndian(bytes, at + 4, 2);
      if (!(next >= at + ITEM_HEAD_BYTES && next <= end) || move < START) return false;
      const type = bytes[at + 3];
      // Real bases have annotations past a game's last move.
      const place = move < tree.count ? move : tree.plies - 1;
      const isUnwanted =
        this.skipsNotes &&
        (type === TEXT_AFTER || type === TEXT_BEFORE || (type === SIGNS && place !== START));
      if (!isUnwanted && !this.add(place, type, bytes.subarray(at + ITEM_HEAD_BYTES, next)))
        this.losses.leaveOut(LEFT_OUT[type] ?? 'unknown annotation');
      at = next;
    }
    return true;
  }

  /** False if it is not carried over. */
  private add(move: number, type: number, data: Uint8Array): boolean {
    const { charset } = this;
    switch (type) {
      case TEXT_AFTER:
      case TEXT_BEFORE:
        return this.addWords(move, commentIn(data.subarray(LANGUAGE_BYTES), charset), type === TEXT_BEFORE);
      case SIGNS:
        if (move === START) this.losses.leaveOut('sign with no move', 'signs with no move');
        else for (const nag of data.subarray(0, 3)) if (nag !== 0) this.of(move).nags.push(nag);
        return true;
      case QUOTATION:
        if (quotesMoves(data)) this.losses.leaveOut("quoted game's moves", "quoted games' moves");
        return this.addWords(move, quotation(data, charset));
      case WEB_LINK:
        return this.addWords(move, webLink(data, charset));
      case TIME_CONTROL:
        return this.addTag('TimeControl', timeControl(data));
      case WHITE_CLOCK:
      case BLACK_CLOCK: {
        const time = timeLeft(data);
        if (move !== START) return this.addCommand(move, time && `[%clk ${time}]`);
        return this.addTag(type === WHITE_CLOCK ? 'WhiteClock' : 'BlackClock', time);
      }
      default:
        return this.addCommand(move, COMMANDS[type]?.(data));
    }
  }

  private addWords(move: number, words: string | undefined, isBefore: boolean = false): boolean {
    const side = isBefore ? 'before' : 'after';
    if (words) this.of(move)[side] = joined(this.of(move)[side], words);
    return words !== undefined;
  }

  private addCommand(move: number, command: string | undefined): boolean {
    if (command) this.of(move).commands = joined(this.of(move).commands, command);
    return command !== undefined;
  }

  private addTag(name: string, value: string | undefined): boolean {
    if (value && !this.tags.some((tag) => tag.name === name)) this.tags.push({ name, value });
    return value !== undefined;
  }
}
