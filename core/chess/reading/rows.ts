// The paragraphs of a listed game that its folds leave in view, and where each starts.
import type { Span } from '../../text/edits';
import { memo } from '../../work/memo';
import type { IndentedVariation } from '../paper/paragraphs';
import type { SoundVariation } from '../pgn/syntax/soundVariation';
import type { ListedGame, ListedPosition, SoundListing } from './listedGame';
import type { Folds } from './moveList';

type Variation = IndentedVariation<ListedPosition>;

const FOLD_LENGTH = 50;

/** A paragraph that is not hidden, or all those of an abridged variation. */
export interface Row {
  readonly index: number;
  readonly at: number;
  /** The variation that starts with it. */
  readonly opens?: Variation;
  readonly isFolded: boolean;
  /** Where the variation is written, if this listing has too little of it to show. */
  readonly abridges?: Span;
}

export interface Rows {
  readonly rows: readonly Row[];
  readonly length: number;
}

/** How long a variation was when it was last listed, and all that this depends on besides its text. */
interface Measure {
  readonly length: number;
  readonly key?: number;
  readonly indent: number;
  readonly folds: string;
}

const entryFor = memo<[SoundVariation], { measure?: Measure }>(() => ({}));

/** Only a variation that has had paragraphs of its own can be abridged in a list. */
export function isMeasured(variation: SoundVariation): boolean {
  return entryFor(variation).measure !== undefined;
}

function foldTest({ areAllFolded, exceptions }: Folds): (variation: Variation) => boolean {
  const keys = new Set(exceptions);
  return ({ first }) => first !== undefined && keys.has(first.key) !== areAllFolded;
}

export function isInside(inner: Variation | undefined, outer: Variation): boolean {
  let each = inner;
  while (each && each !== outer) each = each.outer;
  return each === outer;
}

/** Nothing if no fold hides the variation. */
export function opened(folds: Folds, variation: Variation | undefined): Folds | undefined {
  const isFolded = foldTest(folds);
  const keys: number[] = [];
  for (let each = variation; each; each = each.outer)
    if (each.first && isFolded(each)) keys.push(each.first.key);
  if (keys.length === 0) return undefined;
  const { areAllFolded, exceptions } = folds;
  return {
    areAllFolded,
    exceptions: areAllFolded ? [...exceptions, ...keys] : exceptions.filter((key) => !keys.includes(key)),
  };
}

/** Those whose measure no longer holds, as after an edit that has moved them or a change of the folds. */
export function unmeasuredIn({ moves, paragraphs, soundVariations }: ListedGame, folds: Folds): Span[] {
  const isFolded = foldTest(folds);
  const foldsId = JSON.stringify(folds);
  const unmeasured: Span[] = [];
  for (const move of moves) {
    const listing = soundVariations.get(move.offset);
    if (!listing?.isAbridged) continue;
    const { variation } = paragraphs[move.paragraph];
    const { measure } = entryFor(listing.variation);
    // At another depth, it may stand in brackets.
    const isAsDeep = variation?.first === move && variation.indent === measure?.indent;
    const holds =
      isAsDeep && (isFolded(variation) || (measure.key === move.key && measure.folds === foldsId));
    if (!holds) unmeasured.push(listing.span);
  }
  return unmeasured;
}

/** Measures each sound variation that is listed in full. The abridged ones must not be `unmeasuredIn` the game. */
export function rowsOf({ paragraphs, lengths, soundVariations }: ListedGame, folds: Folds): Rows {
  const isFoldedNow = foldTest(folds);
  const foldsId = JSON.stringify(folds);
  const rows: Row[] = [];
  const beingMeasured: { readonly opens: Variation; readonly listing: SoundListing; readonly at: number }[] =
    [];
  let at = 0;
  for (let index = 0; index < paragraphs.length; index++) {
    const { variation } = paragraphs[index];
    const opens = variation && !isInside(paragraphs[index - 1].variation, variation) ? variation : undefined;
    const isFolded = opens !== undefined && isFoldedNow(opens);
    const listing = opens?.first && soundVariations.get(opens.first.offset);
    const abridged = listing?.isAbridged && !isFolded ? listing : undefined;
    rows.push({ index, at, opens, isFolded, abridges: abridged?.span });
    if (opens && listing && !listing.isAbridged) beingMeasured.push({ opens, listing, at });
    at += isFolded
      ? FOLD_LENGTH
      : ((abridged && entryFor(abridged.variation).measure?.length) ?? lengths[index]);
    while (opens && (isFolded || abridged) && isInside(paragraphs.at(index + 1)?.variation, opens)) index++;

    const next = paragraphs.at(index + 1)?.variation;
    for (let last; (last = beingMeasured.at(-1)) && !isInside(next, last.opens); beingMeasured.pop()) {
      const { first, indent } = last.opens;
      entryFor(last.listing.variation).measure = {
        length: at - last.at,
        key: first?.key,
        indent,
        folds: foldsId,
      };
    }
  }
  return { rows, length: at };
}
