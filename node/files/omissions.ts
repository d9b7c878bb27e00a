// What a file in another format holds that does not become PGN.

const MOST_NAMED = 5;

/** Plain data, so that the index's cache can keep it. Neither sentence names the file. */
export interface OmissionReport {
  /** Which games could not be read, and why. */
  readonly damage?: string;
  /** What is sound, but is not carried over. */
  readonly leftOut?: string;
}

/** The fields of `Omissions`, which are all that reaches another thread. */
export type OmissionData = Pick<Omissions, 'named' | 'unnamed' | 'counts'>;

export class Omissions {
  readonly named: string[] = [];
  unnamed: number = 0;
  readonly counts: Map<string, { readonly plural: string; count: number }> = new Map();

  /** `place` is like "line 7" or "game 12". */
  damaged(place: string, cause: string): void {
    this.name(`${place}: ${cause}`);
  }

  leaveOut(singular: string, plural: string = `${singular}s`, count: number = 1): void {
    const entry = this.counts.get(singular) ?? { plural, count: 0 };
    entry.count += count;
    if (entry.count > 0) this.counts.set(singular, entry);
  }

  /** Adds those of a later part of the file. */
  add({ named, unnamed, counts }: OmissionData): void {
    this.unnamed += unnamed;
    for (const each of named) this.name(each);
    for (const [singular, { plural, count }] of counts) this.leaveOut(singular, plural, count);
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

  private name(damage: string): void {
    if (this.named.length < MOST_NAMED) this.named.push(damage);
    else this.unnamed++;
  }
}
