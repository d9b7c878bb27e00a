// A repertoire as a map from positions to moves, so that transpositions always count.
import { sideOfRepertoire } from '../chess/pgn/tags/repertoireTag';
import { isUsualStart, positionKey } from '../chess/rules/key';
import type { Move } from '../chess/rules/move';
import type { Colour } from '../chess/rules/piece';
import type { Position } from '../chess/rules/position';
import { t } from '../text/l10n';
import { NO_NODE, ROOT, type Chapter } from './chapter';
import { PlaceTable, type ChapterPlace } from './places';

const FEW_PLACES = 4;

export interface RepertoireName {
  readonly side: Colour;
  /** In small letters, with its side first: "white blitz". */
  readonly name: string;
}

export function readRepertoireName(text: string): RepertoireName | undefined {
  const name = text.trim().toLowerCase().replace(/\s+/g, ' ');
  const side = sideOfRepertoire(name);
  return side === undefined ? undefined : { side, name };
}

export function movesFrom({ chapter, node }: ChapterPlace): Move[] {
  return chapter.movesAfter(node);
}

export function goesOn({ chapter, node }: ChapterPlace): boolean {
  return chapter.firstChildOf(node) !== NO_NODE;
}

/** Advice to show when no game reaches the repertoire. */
export function adviceOnEntries({ entries }: Repertoire): string[] {
  return entries.size > 0
    ? [t("A chapter's FEN must have the games' side to move and castling rights.")]
    : [];
}

export class Repertoire implements RepertoireName {
  readonly side: Colour;
  readonly name: string;
  private table?: PlaceTable;
  private knownEntries?: ReadonlyMap<number, Position>;
  /** By key, for the positions that many chapters share. */
  private readonly knownMoves = new Map<number, readonly Move[]>();

  constructor(
    { side, name }: RepertoireName,
    readonly chapters: Chapter[] = [],
  ) {
    this.side = side;
    this.name = name;
  }

  get places(): PlaceTable {
    return (this.table ??= new PlaceTable([...this.chapters]));
  }

  /** By key, the set-up positions at which chapters start and to which no other chapter leads. */
  get entries(): ReadonlyMap<number, Position> {
    if (this.knownEntries) return this.knownEntries;
    const leading = new Map<number, Chapter[]>();
    const leadingTo = (key: number): Chapter[] => {
      const chapters =
        leading.get(key) ??
        this.places.placesOf(key).flatMap(({ chapter, node }) => (node === ROOT ? [] : chapter));
      leading.set(key, chapters);
      return chapters;
    };
    const isEntry = (chapter: Chapter): boolean =>
      goesOn({ chapter, node: ROOT }) &&
      !isUsualStart(chapter.positionAfter(ROOT)) &&
      leadingTo(chapter.keys[ROOT]).every((other) => other === chapter);
    return (this.knownEntries = new Map(
      this.chapters.filter(isEntry).map((chapter) => [chapter.keys[ROOT], chapter.positionAfter(ROOT)]),
    ));
  }

  get isEmpty(): boolean {
    return !this.chapters.some((chapter) => goesOn({ chapter, node: ROOT }));
  }

  /** The same repertoire after an edit. It reuses what is known of the chapters that stay. */
  withChapters(chapters: Chapter[]): Repertoire {
    const changed = new Repertoire(this, chapters);
    changed.table = this.table?.changedTo([...chapters]);
    return changed;
  }

  /** The prepared moves, in chapter order. Undefined for a position that is not in the repertoire. */
  movesAt(position: Position): readonly Move[] | undefined {
    const key = positionKey(position);
    const known = this.knownMoves.get(key);
    if (known) return known;
    const places = this.places.placesOf(key);
    const moves = places.length === 0 ? undefined : [...new Set(places.flatMap(movesFrom))];
    if (moves && places.length > FEW_PLACES) this.knownMoves.set(key, moves);
    return moves;
  }

  holds(key: number): boolean {
    return this.places.holds(key);
  }

  add(chapter: Chapter): void {
    this.chapters.push(chapter);
    this.table = this.knownEntries = undefined;
    this.knownMoves.clear();
  }
}
