// The positions of a repertoire in which the own move is asked for.
import { readFen } from '../chess/rules/fen';
import { positionKey } from '../chess/rules/key';
import type { Move } from '../chess/rules/move';
import type { Position } from '../chess/rules/position';
import { writeUci } from '../chess/rules/uci';
import type { Work } from '../work/work';
import { ROOT, type Chapter } from '../repertoire/chapter';
import { Repertoire } from '../repertoire/repertoire';
import { ChapterNotes, type WrittenChapter } from './chapterNotes';
import { positionName, type TrainingProgress } from './progress';
import { CARDS_PER_STEP, type Card } from './selection';
import { MOST_PLIES_SHOWN, placeAfter, type NotedMove, type Ply, type TrainingTask } from './task';

/** A position, and the moves that led to it. */
interface Reached {
  readonly position: Position;
  readonly from?: { readonly reached: Reached; readonly move: Move };
}

function startOf(chapter: Chapter): Reached {
  return { position: chapter.positionAfter(ROOT) };
}

function after(reached: Reached, move: Move): Reached {
  return { position: reached.position.after(move), from: { reached, move } };
}

function pliesTo(reached: Reached): Ply[] {
  const plies: Ply[] = [];
  for (let { from } = reached; from && plies.length < MOST_PLIES_SHOWN; from = from.reached.from)
    plies.unshift({ before: from.reached.position, move: from.move });
  return plies;
}

function preparedAt(repertoire: Repertoire, position: Position): string[] {
  const moves = position.turn === repertoire.side ? repertoire.movesAt(position) : undefined;
  return moves?.map((move) => writeUci(position, move)) ?? [];
}

/** Yields each position once. A line is followed to its end, and then its branches, the earliest first. */
function* walk(repertoire: Repertoire, roots: readonly Reached[]): Generator<Reached> {
  const seen = new Set<number>();
  const branches = [...roots];
  for (const branch of branches) {
    for (let at: Reached | undefined = branch; at && !seen.has(positionKey(at.position));) {
      const reached: Reached = at;
      const { position } = reached;
      seen.add(positionKey(position));
      yield reached;
      const next = (repertoire.movesAt(position) ?? []).map((move) => after(reached, move));
      at = next.shift();
      branches.push(...next);
    }
  }
}

/** Counts the positions that are due. It goes through the log, which is far shorter than the repertoire. */
export function* countDue(repertoire: Repertoire, progress: TrainingProgress, now: number): Work<number> {
  let count = 0;
  for (const name of progress.positions()) {
    const position = readFen(name, { loose: true });
    const moves = typeof position === 'string' ? [] : preparedAt(repertoire, position);
    if ((progress.dueTime(name, moves) ?? Infinity) <= now) count++;
    yield;
  }
  return count;
}

export class Drill {
  private readonly notes: ChapterNotes;

  /** `written` holds the repertoire's chapters, and may hold others. */
  constructor(
    private readonly repertoire: Repertoire,
    written: readonly WrittenChapter[],
  ) {
    this.notes = new ChapterNotes(repertoire, written);
  }

  whole(): Work<Card[]> {
    return this.cardsIn(this.repertoire, this.repertoire.chapters.map(startOf));
  }

  /** Asks only the chapter's positions, but takes the moves of all chapters in them. */
  ofChapter(chapter: Chapter): Work<Card[]> {
    return this.cardsIn(new Repertoire(this.repertoire, [chapter]), [startOf(chapter)], chapter);
  }

  /** All that follows a line, in any chapter. */
  from(start: Position, line: readonly Move[]): Work<Card[]> {
    return this.cardsIn(this.repertoire, [line.reduce(after, { position: start })]);
  }

  private *cardsIn(scope: Repertoire, roots: readonly Reached[], chapter?: Chapter): Work<Card[]> {
    const cards: Card[] = [];
    for (const reached of walk(scope, roots)) {
      const own = preparedAt(scope, reached.position);
      if (own.length === 0) continue;
      const moves = [...new Set([...own, ...preparedAt(this.repertoire, reached.position)])];
      const task = (): TrainingTask => this.taskAt(reached, moves, chapter);
      cards.push({ position: positionName(reached.position), moves, task });
      if (cards.length % CARDS_PER_STEP === 0) yield;
    }
    return cards;
  }

  private taskAt(reached: Reached, moves: readonly string[], preferred?: Chapter): TrainingTask {
    const noted = this.notes.at(reached.position, preferred);
    const bestNote = (move: string): NotedMove => {
      const places = noted.filter((each) => each.move === move);
      return places.find(({ comment }) => comment) ?? places.at(0) ?? { move };
    };
    const tries = [...new Set(noted.map(({ move }) => move))].filter((move) => !moves.includes(move));
    const place = placeAfter(pliesTo(reached), reached.position);
    return { questions: [{ ...place, answers: moves.map(bestNote), tries: tries.map(bestNote) }] };
  }
}
