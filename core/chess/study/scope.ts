// Which moves a review of all a game's lines is of.
import { repertoireSide } from '../pgn/header';
import { nagsAt } from '../pgn/notes';
import type { PgnStep } from '../pgn/step';
import type { Move } from '../rules/move';
import type { Colour } from '../rules/piece';
import { FAULT_SIGNS, type ReviewScope } from './review';
import { allLinesOf, type Visit } from './visits';

/** The own moves that earlier chapters have had, by `moveKey`. */
export type SeenMoves = Set<string>;

export function moveKey(positionKey: number, move: Move): string {
  return `${positionKey} ${move}`;
}

/** In a chapter, an own move with such a sign is only a warning, and no part of the repertoire. */
function isWarning({ step, previous }: Visit, side: Colour): boolean {
  const signs = previous?.position.turn === side ? nagsAt((step as PgnStep).game, step as PgnStep) : [];
  return signs.some((nag) => Object.values(FAULT_SIGNS).includes(nag));
}

/** In a repertoire's chapter it is only the own moves, and of those only the ones that are not in `seen`, which grows. */
export function allLinesScope(start: PgnStep, sides: readonly Colour[], seen: SeenMoves): ReviewScope {
  const side = repertoireSide(start.game);
  if (side === undefined) return { lines: allLinesOf(start, () => true), sides };
  const lines = allLinesOf(start, (move) => !isWarning(move, side));
  const skipped = new Set<Visit>();
  for (const line of lines) {
    for (const [at, to] of line.slice(1).entries()) {
      if (line[at].position.turn !== side) continue;
      const key = moveKey(line[at].positionKey, to.step.move);
      if (seen.has(key)) skipped.add(to);
      seen.add(key);
    }
  }
  return { lines, sides: [side], skipped };
}
