// What a file in another format holds that does not become PGN.

const MOST_NAMED = 5;

/** Plain data, so that the index's cache can keep it. Neither sentence names the file. */
export interface OmissionReport {
  /** Which games could not be read, and why. */
  readonly damage?: string;
  /** What is sound, but is not carried over. */
  readonly leftOut?: string;
}

export class Omissions {
  private readonly named: string[] = [];
  private unnamed = 0;
  private readonly counts = new Map<string, { readonly plural: string; count: number }>();

  /** `place` is like "line 7" or "game 12". */
  damaged(place: string, cause: string): void {
    if (this.named.length < MOST_NAMED) this.named.push(`${place}: ${cause}`);
    else this.unnamed++;
  }

  leaveOut(singular: string, plural: string = `${singular}s`, count: number = 1): void {
    const entry = this.counts.get(singular) ?? { plural, count: 0 };
    entry.count += count;
    if (entry.count > 0) this.counts.set(singular, entry);
  }

  report(): OmissionReport {
    const rest = this.unnamed > 0 ? [`and ${this.unnamed} more`] : [];
    const kinds = [...this.counts].map(
      ([one, { plural, count }]) => `${count} ${count === 1 ? one : plural}`,
    );
    return {
      damage: [...this.named, ...rest].join('; ') || undefined,
      leftOut: kinds.join(', ') || undefined,
    };
  }
}
