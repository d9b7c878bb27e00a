// The visitor that makes a game one flat record, for tools that query JSON.
import { commandsIn } from '../pgn/comments';
import { writeFen } from '../rules/fen';
import { writeUci } from '../rules/uci';
import type { GameEnd, GameStart, GameVisitor, Note, PlayedMove } from '../tree/visitor';

/** A list of numbers is empty if the game has none, and otherwise has an entry for each move. */
export interface GameRecord {
  readonly tags: Readonly<Record<string, string>>;
  readonly result: string;
  /** Null for a variant that is not chess, or a FEN that does not read. */
  readonly fen: string | null;
  readonly san: readonly string[];
  readonly uci: readonly string[];
  /** Seconds left after the move. */
  readonly clocks: readonly (number | null)[];
  /** In pawns, and in moves to mate, both from White's side. A move has at most one of the two. */
  readonly evaluations: readonly (number | null)[];
  readonly mates: readonly (number | null)[];
}

const CLOCK = /^(?:(?:(\d{1,4}):)?(\d{1,4}):)?(\d{1,6}(?:\.\d{1,6})?)$/;
/** A depth may follow. */
const EVALUATION = /^(#?)([-+]?\d{1,6}(?:\.\d{1,6})?)(?:,|$)/;

export class RecordReader implements GameVisitor<GameEnd & { readonly record: GameRecord }> {
  private readonly tags = new Map<string, string>();
  private readonly san: string[] = [];
  private readonly uci: string[] = [];
  private readonly clocks: number[] = [];
  private readonly evaluations: number[] = [];
  private readonly mates: number[] = [];
  private fen: string | null = null;
  private depth = 0;
  private isCutShort = false;

  tag(name: string, value: string): void {
    this.tags.set(name, value);
  }

  start({ position }: GameStart): void {
    this.fen = position ? writeFen(position) : null;
  }

  move(played: PlayedMove): void {
    if (this.depth > 0) return;
    this.san.push(played.san);
    this.uci.push(writeUci(played.after, played.move));
  }

  unplayed(): void {
    this.isCutShort ||= this.depth === 0;
  }

  note(note: Note): void {
    const ply = this.san.length - 1;
    if (note.kind !== 'comment' || this.depth > 0 || ply < 0 || this.isCutShort) return;
    for (const { name, value } of commandsIn(note.words)) {
      const clock = name === 'clk' && CLOCK.exec(value);
      if (clock)
        this.clocks[ply] = 3600 * Number(clock[1] ?? 0) + 60 * Number(clock[2] ?? 0) + Number(clock[3]);
      const score = name === 'eval' && EVALUATION.exec(value);
      if (score) (score[1] ? this.mates : this.evaluations)[ply] = Number(score[2]);
    }
  }

  enter(): void {
    this.depth++;
  }

  leave(): void {
    this.depth--;
  }

  end(end: GameEnd): GameEnd & { readonly record: GameRecord } {
    const { fen, san, uci } = this;
    const [clocks, evaluations, mates] = [this.clocks, this.evaluations, this.mates].map((numbers) =>
      numbers.length === 0 ? [] : san.map((_, ply) => numbers.at(ply) ?? null),
    );
    const tags = Object.fromEntries(this.tags);
    return { record: { tags, result: end.result, fen, san, uci, clocks, evaluations, mates }, ...end };
  }
}
