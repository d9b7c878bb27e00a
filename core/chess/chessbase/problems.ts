// What `check` says of a base's game. Its moves are legal, but its tags and its result may still be wrong.
import type { Options, Problem } from '../../language/contract';
import { checkPgn } from '../pgn/check';
import { winnerWithoutMaterial } from '../pgn/problems/drawn';
import { SHORTEST_FIVEFOLD, mayHoldFivefold } from '../pgn/read/repetition';
import type { Tag } from '../pgn/syntax/token';
import { tagProblems } from '../pgn/tags/problems';
import { SEVENTY_FIVE_MOVES } from '../rules/automaticDraws';
import { forcedResult } from '../rules/result';
import type { BaseGame } from './games';
import { writeGame } from './visit';

/** Of the tags that `check` looks at, those that a base can get wrong. */
const CHECKED_TAGS = new Set(['Date', 'White', 'Black', 'WhiteElo', 'BlackElo', 'EventDate']);

function hasFaultyTags({ tags }: BaseGame): boolean {
  const checked: Tag[] = [];
  for (const { name, value } of tags)
    if (CHECKED_TAGS.has(name))
      checked.push({ kind: 'tag', start: 0, end: 0, name, value, isStandard: true });
  return tagProblems('', checked).length > 0;
}

function hasDoubtfulEnd({ tree, result }: BaseGame): boolean {
  const { last, moves, plies, longestQuietRun } = tree;
  if (longestQuietRun >= SEVENTY_FIVE_MOVES) return true;
  if (longestQuietRun >= SHORTEST_FIVEFOLD && mayHoldFivefold(moves, plies)) return true;
  return (
    plies === 0 ||
    (forcedResult(last) ?? result) !== result ||
    winnerWithoutMaterial(last, result) !== undefined
  );
}

/** Nearly every game is cleared at once. At any doubt it is written as PGN, and that is checked. */
export function problemsIn(game: BaseGame, options: Options): readonly Problem[] {
  const isInDoubt = game.tree.hasRepeats || hasDoubtfulEnd(game) || hasFaultyTags(game);
  return isInDoubt ? checkPgn(writeGame(game), options).problems : [];
}
