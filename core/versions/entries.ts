// A version of a PGN file, as a list of its games and of the texts between them.
import { visitPgn } from '../chess/pgn/read/reader';
import { cuts } from '../chess/pgn/syntax/cuts';
import type { GameEnd, GameVisitor } from '../chess/tree/visitor';
import { sliceAt } from '../language/splitting';
import type { Span } from '../text/edits';

export interface Entry {
  readonly isGame: boolean;
  /** With no white space around it. */
  readonly text: string;
  readonly start: number;
  /** Its place in the list. */
  readonly index: number;
}

interface Piece extends Span {
  readonly isGame: boolean;
}

const ONLY_THE_END: GameVisitor<GameEnd> = { end: (end) => end };

function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  const addText = (end: number): void => {
    const between = text.slice(done, end);
    const start = end - between.trimStart().length;
    if (start < end) pieces.push({ isGame: false, start, end: done + between.trimEnd().length });
  };
  for (const { start, end } of visitPgn(text, {}, () => ONLY_THE_END)) {
    addText(start);
    pieces.push({ isGame: true, start, end });
    done = end;
  }
  addText(text.length);
  return pieces;
}

/** Returns a function that lists a text's entries. What several versions share is read only once. */
export function entryLister(): (text: string) => Entry[] {
  const known = new Map<string, Piece[]>();
  return (text) => {
    const entries: Entry[] = [];
    let offset = 0;
    for (const stretch of sliceAt(text, cuts(text))) {
      let pieces = known.get(stretch);
      if (!pieces) known.set(stretch, (pieces = piecesOf(stretch)));
      for (const { isGame, start, end } of pieces)
        entries.push({
          isGame,
          text: stretch.slice(start, end),
          start: offset + start,
          index: entries.length,
        });
      offset += stretch.length;
    }
    return entries;
  };
}

export function endOf({ start, text }: Entry): number {
  return start + text.length;
}

/** The text without its layout. */
export function folded(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
