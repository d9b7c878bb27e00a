// Merges the tags and the result of a game, as edits of our text.
import type { PgnGame } from '../chess/pgn/game';
import { taggedResult, writtenResult } from '../chess/pgn/problems/result';
import { writeTag } from '../chess/pgn/syntax/tags';
import { endsItsLine } from '../chess/pgn/syntax/token';
import { insertion, replacement, textOf, type Edit } from '../text/edits';
import { lineBreakOf } from '../text/lines';
import { mapThree, mergeOrder, sideThatHolds, type Referee, type Side, type Three } from './lists';
import { tagsByName, valueOfTags } from './soundGame';

/** There is no base for a game that both sides added. */
export interface Games {
  readonly ours: PgnGame;
  readonly base: PgnGame | undefined;
  readonly theirs: PgnGame;
}

/** `resultSide` is set where a conflict over the moves has decided whose result holds. */
export type SettledGames = Games & { readonly resultSide?: Side };

/** The results that a side newly gives, in the tag or after the moves. */
export function newResults(games: Games, side: Side): string[] {
  return [taggedResult, writtenResult].flatMap((resultOf) => {
    const result = resultOf(games[side]);
    return result === undefined || result === (games.base ? resultOf(games.base) : '*') ? [] : result;
  });
}

/** The tag and the closing result say one thing, so a change to either can contradict a change to the other. */
function sideForResult(games: SettledGames, values: Three<string | undefined>, referee: Referee): Side {
  if (games.resultSide) return games.resultSide;
  const [ours, theirs] = [newResults(games, 'ours'), newResults(games, 'theirs')];
  if (ours.length > 0 && theirs.length > 0 && new Set([...ours, ...theirs]).size > 1) return referee.settle();
  return sideThatHolds(values) ?? (games.base ? referee.settle() : theirs.length > 0 ? 'theirs' : 'ours');
}

/** Each tag that stays, as it is to be written. `plies` is the length of the merged main line. */
function mergedTags(games: SettledGames, plies: number, referee: Referee): string[] {
  const tags = mapThree(games, (game: PgnGame | undefined) => tagsByName(game?.tags ?? []));
  return mergeOrder(mapThree(tags, (each) => [...each.keys()])).flatMap((name) => {
    const values = mapThree(tags, (each) => valueOfTags(each.get(name)));
    const isRightCount = (side: Side): boolean => values[side] === String(games[side].main.played);
    if (name === 'plycount' && isRightCount('ours') && isRightCount('theirs'))
      return writeTag('PlyCount', String(plies));
    const side = name === 'result' ? sideForResult(games, values, referee) : referee.sideFor(values);
    return (tags[side].get(name) ?? []).map((tag) => textOf(games[side].text, tag));
  });
}

/** `now` is our game with the merged moves. */
export function tagEdits(now: PgnGame, games: SettledGames, referee: Referee): Edit[] {
  const { text, tags } = now;
  const merged = mergedTags(games, now.main.played, referee);
  const old = tags.map((tag) => textOf(text, tag));
  if (merged.toSorted().join() === old.toSorted().join()) return [];
  const lineBreak = lineBreakOf(text);
  if (tags.length === 0) return [insertion(0, merged.join(lineBreak) + lineBreak.repeat(2))];
  // What stood between the tags, comments included, stays in its order.
  const gaps = tags.slice(1).map((tag, at) => text.slice(tags[at].end, tag.start));
  const written = merged.map((tag, at) => (at === 0 ? '' : (gaps.shift() ?? lineBreak)) + tag).join('');
  const rest = gaps.map((gap) => gap.trimEnd()).join('');
  return [replacement({ start: tags[0].start, end: tags[tags.length - 1].end }, written + rest)];
}

export function resultEdits(now: PgnGame, games: SettledGames, referee: Referee): Edit[] {
  const values = mapThree(games, (game: PgnGame | undefined) => game && writtenResult(game));
  const wanted = values[sideForResult(games, values, referee)];
  const { close } = now.main;
  if (wanted === values.ours) return [];
  if (close) return [replacement(close, wanted ?? '')];
  const gap = endsItsLine(now.tokens[now.tokens.length - 1]) ? lineBreakOf(now.text) : ' ';
  return [insertion(now.end, gap + wanted)];
}
