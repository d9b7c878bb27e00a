// When a move number has only one move, the later moves show whether White's or Black's is missing.
import { NO_MOVE } from '../rules/move';
import { validMoves } from '../rules/rules';
import type { Scoresheet } from './scoresheet';

/** Tries every move before entry `at`, and returns the furthest index to which the entries then play. */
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

/** Of the candidate places, those where inserting one move lets the most entries play. */
export function likeliestGaps(scoresheet: Scoresheet, places: readonly number[]): number[] {
  const reaches = places.map((at) => reachWithMoveBefore(scoresheet, at));
  return places.filter((_, i) => reaches[i] === Math.max(...reaches));
}
