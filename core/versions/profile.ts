// What tells one game from another: its name, and hashes of its lines and comments.
import { wordsOf } from '../chess/pgn/comments';
import { visitPgn } from '../chess/pgn/read/reader';
import { isBlank } from '../chess/pgn/tags/unknown';
import type { GameEnd, GameVisitor, Note, PlayedMove } from '../chess/tree/visitor';
import { hashOfText, mixed } from '../text/hashes';
import { folded } from './entries';

const TITLE_TAGS = ['event', 'white', 'black', 'chaptername', 'chaptertitle'];
const NAME_TAGS = new Set([...TITLE_TAGS, 'site', 'date', 'round', 'fen']);
/** Programs give each game its own value of these, and keep it through every edit. */
const ID_TAGS = new Set(['guid', 'chapterurl', 'gameurl', 'gameid', 'link', 'puzzleid']);

export class Profile implements GameVisitor<Profile> {
  /** The tags that name the game, in small letters. Unknown values are left out. */
  readonly names: Map<string, string> = new Map();
  id?: string;
  /** One hash for each move, made of all that lead to it, and one for each comment. */
  readonly features: number[] = [];
  /** The hashes of the main line's moves. */
  readonly mainMoves: number[] = [];
  isFinished: boolean = false;
  private line = { before: 0, last: 0 };
  private readonly outerLines: { before: number; last: number }[] = [];

  get name(): string {
    return [...this.names].sort().join('\n');
  }

  /** A date or a place alone names no game. */
  get hasTitle(): boolean {
    return TITLE_TAGS.some((name) => this.names.has(name));
  }

  tag(name: string, value: string): void {
    const key = name.toLowerCase();
    if (value.trim() === '' || isBlank(value)) return;
    if (NAME_TAGS.has(key)) this.names.set(key, value);
    if (ID_TAGS.has(key)) this.id ??= value;
  }

  move({ san }: PlayedMove): void {
    this.unplayed(san);
  }

  unplayed(word: string): void {
    const { last } = this.line;
    this.line = { before: last, last: hashOfText(word.replace(/[+#]$/, ''), mixed(last, 1)) };
    this.features.push(this.line.last);
    if (this.outerLines.length === 0) this.mainMoves.push(this.line.last);
  }

  note(note: Note): void {
    const words = note.kind === 'comment' ? folded(wordsOf(note.words)) : '';
    if (words !== '') this.features.push(hashOfText(words, this.line.last));
  }

  enter(): void {
    this.outerLines.push(this.line);
    this.line = { before: this.line.before, last: this.line.before };
  }

  leave(): void {
    this.line = this.outerLines.pop() ?? this.line;
  }

  end({ result }: GameEnd): Profile {
    this.isFinished = result !== '*';
    return this;
  }
}

export function profileOf(game: string): Profile {
  const [profile = new Profile()] = visitPgn(game, {}, () => new Profile());
  return profile;
}
