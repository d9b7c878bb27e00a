// Where a reader has stepped to, which must outlive each refresh of the preview.
import type { Move } from '../../core/chess/rules/move';

export interface FencePlaces {
  /** The fence's language and options. */
  readonly heading: string;
  readonly text: string;
  /** One for each board. */
  readonly paths: readonly (readonly Move[] | null)[];
}

type FenceSource = Omit<FencePlaces, 'paths'>;

/**
 * For each fence, what it was before the refresh: the same fence wherever it has moved, or else the one that has been
 * edited in its place. New options ask for a new position, so they match nothing.
 */
export function matchFences<Old extends FenceSource>(
  old: readonly Old[],
  now: readonly FenceSource[],
): (Old | undefined)[] {
  const unclaimed = new Set(old);
  const claim = (isMatch: (each: Old) => boolean): Old | undefined => {
    const found = [...unclaimed].find(isMatch);
    if (found) unclaimed.delete(found);
    return found;
  };
  const same = now.map(({ heading, text }) =>
    claim((each) => each.heading === heading && each.text === text),
  );
  if (old.length !== now.length) return same;
  return now.map(
    ({ heading }, index) => same[index] ?? claim((each) => each === old[index] && each.heading === heading),
  );
}

/** VS Code throws a covered preview away. The page's base is the address of its file. */
const storageKey = (): string => `scoresheet ${document.baseURI}`;

export function storedPlaces(): FencePlaces[] {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey()) ?? '[]') as FencePlaces[];
  } catch {
    // A browser may refuse storage to a framed page, and the boards then start as they were written.
    return [];
  }
}

export function storePlaces(places: readonly FencePlaces[]): void {
  try {
    sessionStorage.setItem(storageKey(), JSON.stringify(places));
  } catch {
    // As above.
  }
}
