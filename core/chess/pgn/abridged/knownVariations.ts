// The sound variations of one version of a text, and how they are carried over to the next.
import { sharedEnds } from '../../../text/edits';
import type { VariationTest } from '../game';
import type { Abridger, SoundVariation } from '../syntax/soundVariation';

/** More than the scanner looks beyond a token, so an edit that is further away cannot change one. */
const MARGIN = 40;

export interface KnownVariations {
  readonly text: string;
  /** By the offset of each one's `(`. Nested ones are listed too. */
  readonly byOffset: ReadonlyMap<number, SoundVariation>;
}

/** Those that lie wholly above or below all that differs between the two texts. */
export function carriedOver(known: KnownVariations | undefined, text: string): Map<number, SoundVariation> {
  if (!known || known.text === text) return new Map(known?.byOffset);
  const { head, tail } = sharedEnds(known.text, text);
  const growth = text.length - known.text.length;
  const kept = new Map<number, SoundVariation>();
  known.byOffset.forEach((variation, open) => {
    if (open + variation.length + MARGIN <= head) kept.set(open, variation);
    else if (open - MARGIN >= known.text.length - tail) kept.set(open + growth, variation);
  });
  return kept;
}

export function abridgerFor(byOffset: KnownVariations['byOffset'], isRead: VariationTest): Abridger {
  return (open) => {
    const variation = byOffset.get(open);
    if (!variation?.rest || isRead({ start: open, end: open + variation.length }, variation))
      return undefined;
    return { kind: 'unread', start: open + variation.rest.start, end: open + variation.rest.end, variation };
  };
}
