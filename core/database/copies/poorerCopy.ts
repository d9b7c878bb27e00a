// Decides which of two copies of a game can be deleted without losing anything.
import { visitPgn } from '../../chess/pgn/read/reader';
import { standardResult } from '../../chess/pgn/syntax/results';
import { isUnknown } from '../../chess/pgn/tags/unknown';
import type { GameEnd, GameVisitor, Note, PlayedMove } from '../../chess/tree/visitor';
import type { Copy } from './finder';
import { hashOfText } from '../../text/hashes';

interface GameContent {
  /** Each move, note and result, with the moves that lead to it. */
  readonly facts: ReadonlySet<string>;
  readonly knownTags: number;
}

interface PathHashes {
  /** Hashes of all the moves from the start. */
  readonly before: number;
  readonly after: number;
}

class ContentReader implements GameVisitor<GameContent> {
  private readonly facts = new Set<string>();
  private readonly outer: PathHashes[] = [];
  private last: PathHashes = { before: 0, after: 0 };
  private knownTags = 0;

  tag(name: string, value: string): void {
    const result = name.toLowerCase() === 'result' ? standardResult(value.trim()) : undefined;
    if (result && result !== '*') this.facts.add(result);
    if (!isUnknown(value)) this.knownTags++;
  }

  move({ san }: PlayedMove): void {
    const before = this.last.after;
    this.last = { before, after: hashOfText(san, before + 1) };
    this.facts.add(`${before} move ${san}`);
  }

  note(note: Note): void {
    const said =
      note.kind === 'sign'
        ? note.nag
        : note.kind === 'comment'
          ? note.words.replace(/\s+/g, ' ')
          : note.written;
    this.facts.add(`${this.last.after} ${note.kind} ${said}`);
  }

  enter(): void {
    this.outer.push(this.last);
    this.last = { ...this.last, after: this.last.before };
  }

  leave(): void {
    this.last = this.outer.pop() ?? this.last;
  }

  end({ result }: GameEnd): GameContent {
    if (result !== '*') this.facts.add(result);
    return { facts: this.facts, knownTags: this.knownTags };
  }
}

function holdsAllOf(one: GameContent, other: GameContent): boolean {
  return [...other.facts].every((fact) => one.facts.has(fact));
}

/** Takes the text of each game. Of two that say the same, the one with fewer tags is poorer, or else the later. */
export function poorerCopy(earlierText: string, laterText: string): Copy['shorter'] {
  const [[earlier], [later]] = [earlierText, laterText].map((text) => [
    ...visitPgn(text, {}, () => new ContentReader()),
  ]);
  if (!earlier || !later) return undefined;
  const canEarlierGo = holdsAllOf(later, earlier);
  const canLaterGo = holdsAllOf(earlier, later);
  if (canEarlierGo && (!canLaterGo || earlier.knownTags < later.knownTags)) return 'earlier';
  return canLaterGo ? 'later' : undefined;
}
