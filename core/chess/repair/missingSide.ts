// A row with one move may lack White's or Black's. The moves after it tell which.
import { NO_MOVE } from '../rules/move';
import { validMoves } from '../rules/rules';
import type { Scoresheet } from './sheet';

/** The first entry that does not play, with the best of all moves put in before the one at `at`. */
function reachWithMoveBefore({ start, entries, played, rules }: Scoresheet, at: number): number {
  const before = start.clone();
  for (const move of played.slice(0, at)) before.play(move);
  let furthest = at;
  for (const inserted of validMoves(before, rules)) {
    const position = before.after(inserted);
    let reach = at;
    for (; reach < entries.length; reach++) {
      const move = entries[reach].moveIn(position);
      if (move === NO_MOVE) break;
      position.play(move);
    }
    if (reach === entries.length) return reach;
    furthest = Math.max(furthest, reach);
  }
  return furthest;
}

/** Of two entries, those before which one more move makes the most of the sheet play. */
export function likeliestGaps(sheet: Scoresheet, places: readonly number[]): number[] {
  const reaches = places.map((at) => reachWithMoveBefore(sheet, at));
  return places.filter((_, i) => reaches[i] === Math.max(...reaches));
}
