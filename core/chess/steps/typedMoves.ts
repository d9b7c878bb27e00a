// Which moves a word that is being typed can still mean. An editor's own filter ignores case and skips letters,
// so it would take `Bxc3` for `bxc3`, and `f4` for `f1-c4`.
import type { Alphabet } from '../rules/alphabets';
import type { Move } from '../rules/move';
import type { Position } from '../rules/position';
import { resolveSpellings } from '../rules/resolve';
import { readSpellings } from '../rules/spelling';

export interface MoveCandidate {
  readonly move: Move;
  /** The ways to write it. */
  readonly spellings: readonly string[];
}

/** A small letter that names no file can only be a piece's, or the O of castling. */
function withCapital(typed: string): string {
  return /^[i-z]/.test(typed) ? typed[0].toUpperCase() + typed.slice(1) : typed;
}

/** `exd` reads as a move too, but its rank may be about to follow. */
function isWholeMove(typed: string, alphabet: Alphabet): boolean {
  return !/^[a-h]x?[a-h]$/.test(typed) && readSpellings(typed, alphabet).length > 0;
}

/**
 * The candidates that the typed text can mean. A complete move matches only itself, and nothing if it is illegal or
 * ambiguous. A partial move matches all that start with it. `filter` is the typed text only for a complete move. `rest`
 * is the part of the word after the cursor.
 */
export function movesTypedAs<C extends MoveCandidate>(
  { typed, rest, alphabet }: { typed: string; rest: string; alphabet: Alphabet },
  position: Position,
  candidates: readonly C[],
): (C & { filter: string })[] {
  if (isWholeMove(typed, alphabet)) {
    const meant = resolveSpellings(position, readSpellings(typed + rest, alphabet));
    const found = meant.length === 1 ? candidates.filter(({ move }) => move === meant[0]) : [];
    return found.map((candidate) => ({ ...candidate, filter: typed }));
  }
  const start = withCapital(typed);
  return candidates.flatMap((candidate) => {
    const filter = candidate.spellings.find((spelling) => spelling.startsWith(start));
    return filter === undefined ? [] : { ...candidate, filter };
  });
}
