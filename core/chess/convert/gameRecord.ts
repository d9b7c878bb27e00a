// The visitor that makes a game one flat record, for tools that query JSON.
import { clocksOf } from '../pgn/clocks';
import { commandsIn, type CommentCommand } from '../pgn/comments';
import { profileAmong, scoreAmong } from '../pgn/evaluations';
import { standardResult } from '../pgn/syntax/results';
import { writeFen } from '../rules/fen';
import { plyOf } from '../rules/san';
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

function listOf(numbers: readonly (number | undefined)[]): (number | null)[] {
  return numbers.some((each) => each !== undefined) ? numbers.map((each) => each ?? null) : [];
}

export class GameRecordReader implements GameVisitor<GameEnd & { readonly record: GameRecord }> {
  private readonly tags = new Map<string, string>();
  private readonly san: string[] = [];
  private readonly uci: string[] = [];
  /** The comment commands before the first move, then those of each move. */
  private readonly commands: CommentCommand[][] = [[]];
  private firstPly = 0;
  private fen: string | null = null;
  private depth = 0;
  private isCutShort = false;

  tag(name: string, value: string): void {
    this.tags.set(name, value);
  }

  start({ position }: GameStart): void {
    this.fen = position ? writeFen(position) : null;
    this.firstPly = position ? plyOf(position) : 0;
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
    if (note.kind !== 'comment' || this.depth > 0 || this.isCutShort) return;
    const held = (this.commands[this.san.length] ??= []);
    for (const command of commandsIn(note.words)) held.push(command);
  }

  enter(): void {
    this.depth++;
  }

  leave(): void {
    this.depth--;
  }

  end(end: GameEnd): GameEnd & { readonly record: GameRecord } {
    const { fen, san, uci } = this;
    const { clocks, evaluations, mates } = this.figures();
    const tags = Object.fromEntries(this.tags);
    const result = end.result === '*' ? (standardResult(tags.Result?.trim() ?? '') ?? '*') : end.result;
    return { record: { tags, result, fen, san, uci, clocks, evaluations, mates }, ...end };
  }

  private figures(): Pick<GameRecord, 'clocks' | 'evaluations' | 'mates'> {
    const { commands } = this;
    if (commands.every(({ length }) => length === 0)) return { clocks: [], evaluations: [], mates: [] };
    const moves = this.san.map((_, at) => commands.at(at + 1) ?? []);
    const profile = profileAmong(commands[0]);
    const scores = moves.map((each, at) => scoreAmong(each) ?? profile(at + 1));
    return {
      clocks: listOf(clocksOf(moves, this.tags.get('TimeControl') ?? '', this.firstPly)),
      evaluations: listOf(scores.map((score) => (score && 'pawns' in score ? score.pawns : undefined))),
      mates: listOf(scores.map((score) => (score && 'mate' in score ? score.mate : undefined))),
    };
  }
}
