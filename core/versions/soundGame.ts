// Reads one game of a file in full.
import { playGame, type PgnGame } from '../chess/pgn/game';
import { isInDoubt } from '../chess/pgn/problems/doubts';
import { problemsOf } from '../chess/pgn/problems/problems';
import { writtenResult } from '../chess/pgn/problems/result';
import { visitGame } from '../chess/pgn/read/visitGame';
import { gameTexts } from '../chess/pgn/syntax/games';
import { TreeBuilder } from '../chess/tree/builder';
import type { GameTree } from '../chess/tree/gameTree';
import type { TagPair } from '../chess/tree/visitor';
import { groupBy } from './lists';

export interface SoundGame {
  readonly game: PgnGame;
  readonly tree: GameTree;
  /** The result after the moves. */
  readonly closing?: string;
}

/** Nothing unless the whole text is one game, and is surely read as it was meant. */
export function soundGame(text: string): SoundGame | undefined {
  const [source] = gameTexts(text);
  if (source?.start !== 0 || source.end !== text.length) return undefined;
  const game = playGame(text, source);
  if (isInDoubt(problemsOf(game, {}))) return undefined;
  return { game, tree: visitGame(game, [], new TreeBuilder()).tree, closing: writtenResult(game) };
}

/** By their names in small letters. A name may be repeated. */
export function tagsByName<Tag extends TagPair>(tags: readonly Tag[]): Map<string, Tag[]> {
  return groupBy(tags, ({ name }) => name.toLowerCase());
}

export function valueOfTags(tags: readonly TagPair[] | undefined): string | undefined {
  return tags?.map(({ value }) => value).join('\n');
}
