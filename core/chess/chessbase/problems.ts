// What `check` says of a base's game. Its moves are legal, but its tags and its result may still be wrong.
import type { Options, Problem } from '../../language/contract';
import { checkPgn } from '../pgn/check';
import { winnerWithoutMaterial } from '../pgn/problems/drawn';
import { SHORTEST_FIVEFOLD, mayHoldFivefold } from '../pgn/read/repetition';
import { comparableName } from '../pgn/tags/problems';
import { SEVENTY_FIVE_MOVES } from '../rules/automaticDraws';
import { Position } from '../rules/position';
import { forcedResult } from '../rules/result';
import type { BaseGame } from './games';
import { isSound } from './sharedTags';
import { BLACK_TAG, WHITE_TAG } from './tags';
import { writeGame } from './visit';

const last = new Position();

function hasFaultyTags({ tags }: BaseGame): boolean {
  const [white, black] = [tags[WHITE_TAG], tags[BLACK_TAG]];
  return (
    (white.value !== '?' && comparableName(white.value) === comparableName(black.value)) ||
    tags.some((tag) => !isSound(tag))
  );
}

function hasDoubtfulEnd({ tree, result, start }: BaseGame): boolean {
  const { moves, plies, longestQuietRun } = tree;
  if (plies === 0 || longestQuietRun >= SEVENTY_FIVE_MOVES) return true;
  if (longestQuietRun >= SHORTEST_FIVEFOLD && mayHoldFivefold(moves, plies)) return true;
  if (!tree.mayBeDecided) return false;
  last.copyFrom(start);
  for (let ply = 0; ply < plies; ply++) last.play(moves[ply]);
  return (forcedResult(last) ?? result) !== result || winnerWithoutMaterial(last, result) !== undefined;
}

/** Nearly every game is cleared at once. At any doubt it is written as PGN, and that is checked. */
export function problemsIn(game: BaseGame, options: Options): readonly Problem[] {
  const isInDoubt = game.tree.hasRepeats || hasDoubtfulEnd(game) || hasFaultyTags(game);
  return isInDoubt ? checkPgn(writeGame(game), options).problems : [];
}
