// The sound variations of one version of a text, and how they are carried over to the next.
import { sharedEnds } from '../../../text/edits';
import { countLeading } from '../../../text/search';
import type { VariationTest } from '../game';
import type { Abridger, SoundVariation } from '../syntax/soundVariation';

/** More than the scanner looks beyond a token, so an edit that is further away cannot change one. */
const MARGIN = 40;

/** By the offset of each one's `(`. Nested ones are listed too. Sorted lists are far quicker to shift than a map. */
export class KnownVariations {
  /** What has been found out since the lists were made. */
  private readonly news = new Map<number, SoundVariation | undefined>();

  constructor(
    private readonly text: string = '',
    private readonly opens: readonly number[] = [],
    private readonly variations: readonly SoundVariation[] = [],
  ) {}

  at(open: number): SoundVariation | undefined {
    const { opens, news } = this;
    if (news.has(open)) return news.get(open);
    const index = countLeading(opens.length, (each) => opens[each] < open);
    return opens[index] === open ? this.variations[index] : undefined;
  }

  /** With no variation, says that the one there is not sound. */
  set(open: number, variation: SoundVariation | undefined): void {
    this.news.set(open, variation);
  }

  /** Those that lie wholly above or below all that differs in the other text. */
  carriedTo(text: string): KnownVariations {
    const { head, tail } = sharedEnds(this.text, text);
    const growth = text.length - this.text.length;
    const isSame = growth === 0 && head === text.length;
    const opens: number[] = [];
    const variations: SoundVariation[] = [];
    this.forEach((open, variation) => {
      const isAbove = isSame || open + variation.length + MARGIN <= head;
      if (!isAbove && open - MARGIN < this.text.length - tail) return;
      opens.push(isAbove ? open : open + growth);
      variations.push(variation);
    });
    return new KnownVariations(text, opens, variations);
  }

  abridger(isRead: VariationTest): Abridger {
    return (open) => {
      const variation = this.at(open);
      if (!variation?.rest || isRead({ start: open, end: open + variation.length }, variation))
        return undefined;
      return {
        kind: 'unread',
        start: open + variation.rest.start,
        end: open + variation.rest.end,
        variation,
      };
    };
  }

  /** In text order. */
  private forEach(visit: (open: number, variation: SoundVariation) => void): void {
    const { opens, variations } = this;
    let index = 0;
    for (const [open, variation] of [...this.news].sort(([a], [b]) => a - b)) {
      for (; index < opens.length && opens[index] <= open; index++)
        if (opens[index] < open) visit(opens[index], variations[index]);
      if (variation) visit(open, variation);
    }
    for (; index < opens.length; index++) visit(opens[index], variations[index]);
  }
}
