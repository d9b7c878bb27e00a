// Where in a game's text a pattern shows. The index knows which games hold it, but not the places of their moves.
import { title } from '../chess/pgn/header';
import { plyOf, writeNumberAt } from '../chess/rules/san';
import type { ChessOptions } from '../chess/steps/language';
import type { GameStart, GameVisitor, PlayedMove, TagPair } from '../chess/tree/visitor';
import type { Span } from '../text/edits';
import { chessLanguageWithId } from './indexing';
import type { Pattern } from './patterns';

export interface Occurrence {
  /** The move that reaches the position; empty at a game's start. */
  readonly span: Span;
  /** "12... Nf6"; none at a game's start. */
  readonly move?: string;
  readonly isInVariation: boolean;
  /** The game's players, or else its event. */
  readonly title?: string;
}

class Finder implements GameVisitor<Occurrence[]> {
  private readonly tags: TagPair[] = [];
  private readonly found: Occurrence[] = [];
  private depth = 0;

  constructor(private readonly pattern: Pattern) {}

  tag(name: string, value: string): void {
    this.tags.push({ name, value });
  }

  start({ position, offset }: GameStart): void {
    if (position && this.pattern.test(position))
      this.found.push({ span: { start: offset, end: offset }, isInVariation: false });
  }

  move(played: PlayedMove): void {
    if (!this.pattern.test(played.after)) return;
    const { start, end, san, after, isBasicOnly } = played;
    const move = isBasicOnly ? san : `${writeNumberAt(plyOf(after) - 1)} ${san}`;
    this.found.push({ span: { start, end }, move, isInVariation: this.depth > 0 });
  }

  enter(): void {
    this.depth++;
  }

  leave(): void {
    this.depth--;
  }

  end(): Occurrence[] {
    const { found, pattern, tags } = this;
    const listed = pattern.position ? found : [firstOf(found) ?? []].flat();
    return listed.map((each) => ({ ...each, title: title({ tags }) }));
  }
}

/** The main line comes before any variation. */
export function firstOf(occurrences: readonly Occurrence[]): Occurrence | undefined {
  return occurrences.find(({ isInVariation }) => !isInVariation) ?? occurrences.at(0);
}

/**
 * For a whole position, every occurrence in text order. For pieces or material, which last many moves, only the first.
 */
export function occurrencesIn(
  language: string,
  text: string,
  options: ChessOptions,
  pattern: Pattern,
): Occurrence[] {
  return [...chessLanguageWithId(language).visit(text, options, () => new Finder(pattern))].flat();
}
