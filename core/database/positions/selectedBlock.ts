// A block with the flags of a search. It sums long runs of rows a stride at a time.
import { memo } from '../../work/memo';
import { SELECTED } from '../flags';
import type { Notable } from '../notable';
import type { SelectedTable } from '../selection';
import { Totals } from '../totals';
import { STRIDE, blockOf, type PositionBlock } from './block';

export class SelectedBlock {
  private joined?: Uint8Array;
  /** Each is summed when it is first needed. */
  private readonly strides: (Totals | undefined)[];

  constructor(
    readonly block: PositionBlock,
    /** By table. */
    readonly flags: readonly Uint8Array[],
  ) {
    this.strides = new Array<undefined>(Math.ceil(block.count / STRIDE));
  }

  /** By game. */
  private get allFlags(): Uint8Array {
    if (this.joined) return this.joined;
    const joined = new Uint8Array(this.block.count);
    this.flags.forEach((flags, at) => joined.set(flags, this.block.firstGames[at]));
    return (this.joined = joined);
  }

  /** `firstTable` is the place of the block's first table among those explored. */
  sum(from: number, to: number, totals: Totals, notable?: Notable, firstTable: number = 0): void {
    for (let row = from; row < to;) {
      const end = Math.min(to, row - (row % STRIDE) + STRIDE);
      const stride = end - row === STRIDE ? this.strideAt(row) : undefined;
      if (stride) totals.add(stride);
      else this.addRows(row, end, totals);
      if (notable && (!stride || notable.mayTake(stride.lastDay, stride.strength)))
        this.offerRows(row, end, notable, firstTable);
      row = end;
    }
  }

  private strideAt(row: number): Totals {
    return (this.strides[row / STRIDE] ??= this.addRows(row, row + STRIDE, new Totals()));
  }

  private addRows(from: number, to: number, totals: Totals): Totals {
    const { games, result, day, whiteRating, blackRating } = this.block.columns;
    const { allFlags } = this;
    for (let row = from; row < to; row++)
      totals.addGame(allFlags[games[row]], result[row], day[row], whiteRating[row], blackRating[row]);
    return totals;
  }

  private offerRows(from: number, to: number, notable: Notable, firstTable: number): void {
    const { block, allFlags } = this;
    const { games, day, whiteRating, blackRating } = block.columns;
    for (let row = from; row < to; row++) {
      const strength = whiteRating[row] + blackRating[row];
      if (!notable.mayTake(day[row], strength) || allFlags[games[row]] !== SELECTED) continue;
      const place = block.tableOf(games[row]);
      notable.offer(firstTable + place, games[row] - block.firstGames[place], day[row], strength);
    }
  }
}

/** A whole block, or else one table, and the place of its first table in the list. */
export interface SelectionPart {
  readonly first: number;
  readonly block?: SelectedBlock;
}

/** Kept by the flags of its first table, so it outlives a list in which some other table has changed. */
const lastWith = memo<[Uint8Array], { selected?: SelectedBlock }>(() => ({}));

function selectedBlockAt(all: readonly SelectedTable[], first: number): SelectedBlock | undefined {
  const block = blockOf(all[first].table);
  if (!block?.tables.every((table, at) => table === all[first + at]?.table)) return undefined;
  const flags = block.tables.map((_, at) => all[first + at].flags);
  const last = lastWith(flags[0]);
  if (!last.selected?.flags.every((each, at) => each === flags[at]))
    last.selected = new SelectedBlock(block, flags);
  return last.selected;
}

export const partsOf = memo((all: readonly SelectedTable[]) => {
  const parts: SelectionPart[] = [];
  for (let first = 0; first < all.length;) {
    const block = selectedBlockAt(all, first);
    parts.push({ first, block });
    first += block?.flags.length ?? 1;
  }
  return parts;
});
