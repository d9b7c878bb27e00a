// Writes a game without some kinds of notes.
import type { PlayedMove, Note } from '../../tree/visitor';
import { commandsIn, type CommentCommand } from '../comments';
import { PgnWriter } from './writer';

export const NOTE_KINDS = ['clocks', 'evaluations', 'comments', 'signs', 'arrows', 'variations'] as const;

export type NoteKind = (typeof NOTE_KINDS)[number];

/** Any other command counts as part of the comment. `reviewed` holds the scores of our own review. */
const COMMANDS: Readonly<Partial<Record<NoteKind, readonly string[]>>> = {
  clocks: ['clk', 'emt', 'egt', 'mct', 'timestamp'],
  evaluations: ['eval', 'evp', 'wdl', 'reviewed'],
  arrows: ['cal', 'csl', 'c_arrow', 'c_highlight'],
  signs: ['c_effect'],
};

const SCORE = String.raw`(?:-?\d+\.\d+|Mate\s+in\s+\d+)`;
/** lichess starts a verdict with the scores before and after the move: "(0.39 → Mate in 2) Blunder." */
const SCORES_OF_VERDICT = new RegExp(String.raw`^\s*\(${SCORE}\s+→\s+${SCORE}\)\s*`);

function kindOf({ name }: CommentCommand): NoteKind {
  return NOTE_KINDS.find((kind) => COMMANDS[kind]?.includes(name)) ?? 'comments';
}

/** Undefined if nothing is taken out. */
function wordsLeft(written: string, stripped: readonly NoteKind[]): string | undefined {
  const words = stripped.includes('evaluations') ? written.replace(SCORES_OF_VERDICT, '') : written;
  const commands = commandsIn(words);
  const isStripped = (command: CommentCommand): boolean => stripped.includes(kindOf(command));
  if (stripped.includes('comments')) {
    const kept = commands.filter((command) => !isStripped(command));
    return kept.map(({ start, end }) => words.slice(start, end)).join(' ');
  }
  if (words === written && !commands.some(isStripped)) return undefined;
  const pieces: string[] = [];
  let from = 0;
  for (const { start, end } of commands.filter(isStripped)) {
    pieces.push(words.slice(from, start).trim());
    from = end;
  }
  return [...pieces, words.slice(from).trim()].filter(Boolean).join(' ');
}

const LOOSE_COMMENT = /\{([^{}]*)\}|(?<=^[ \t]{0,99});([^\r\n]*)/gm;

/** For the text between two games, where some programs put a comment on how the first one ended. */
export function withoutLooseNotes(text: string, stripped: readonly NoteKind[]): string {
  if (stripped.length === 0) return text;
  return text.replace(LOOSE_COMMENT, (whole, inBraces: string | undefined, toLineEnd: string) => {
    const words = wordsLeft(inBraces ?? toLineEnd, stripped);
    if (words === undefined) return whole;
    return words && (inBraces === undefined ? `; ${words}` : `{${words}}`);
  });
}

export class StrippingWriter extends PgnWriter {
  /** How many variations that are left out are open. */
  private skipped = 0;

  constructor(private readonly stripped: readonly NoteKind[]) {
    super();
  }

  override move(played: Pick<PlayedMove, 'san' | 'start'>): void {
    if (this.skipped === 0) super.move(played);
  }

  override note(note: Note): void {
    const kept = this.skipped === 0 ? this.keptOf(note) : undefined;
    if (kept) super.note(kept);
  }

  override enter(offset: number): void {
    if (this.stripped.includes('variations')) this.skipped++;
    else super.enter(offset);
  }

  override leave(offset: number): void {
    if (this.skipped > 0) this.skipped--;
    else super.leave(offset);
  }

  private keptOf(note: Note): Note | undefined {
    const { stripped } = this;
    if (note.kind === 'sign') return stripped.includes('signs') ? undefined : note;
    // A variation with no moves holds only notes.
    if (note.kind === 'aside' && note.written.startsWith('('))
      return stripped.includes('variations') || stripped.includes('comments') ? undefined : note;
    if (note.kind !== 'comment') return note;
    const words = wordsLeft(note.words, stripped);
    if (words === undefined || (words !== '' && words === note.words)) return note;
    return words === '' ? undefined : { kind: 'comment', words, offset: note.offset };
  }
}
