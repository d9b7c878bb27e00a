// The filter `in-repertoire`. Its text names files, so whoever can read those does that before the query is read.
import type { Move } from '../chess/rules/move';
import type { Condition, Filter } from '../database/filters/types';
import { moveWithCode } from '../database/moveCodes';
import type { Refusal } from '../language/contract';
import { reachesLineEnd } from './departure';
import type { Repertoire } from './repertoire';
import { chapterGamesOf } from './replies';

export function namesRepertoire({ name }: Filter): boolean {
  return name === 'in-repertoire';
}

/** Most games leave within a few moves, so the rest are not decoded. */
function* movesWith(codes: Uint16Array): Generator<Move> {
  for (const code of codes) yield moveWithCode(code);
}

/** The games that reach the end of a line in any of these. Chapters do not count, since nobody played them. */
export function modelGamesOf(repertoires: readonly Repertoire[]): Condition {
  return (table) => {
    const chapters = new Set(chapterGamesOf(table));
    return (game) => {
      const start = chapters.has(game) ? undefined : table.startOf(game);
      return (
        !!start && repertoires.some((each) => reachesLineEnd(each, start, movesWith(table.movesOf(game))))
      );
    };
  };
}

/**
 * Gives each `in-repertoire` its test. `read` is given the texts of all that are wanted at once, since the files of one
 * repertoire transpose into each other, and then those of all that are negated.
 */
export async function withRepertoires<Refused extends Refusal>(
  filters: readonly Filter[],
  read: (texts: readonly string[]) => Promise<Condition | Refused>,
): Promise<Filter[] | Refused> {
  const result = filters.filter((filter) => !namesRepertoire(filter));
  for (const isNegated of [false, true]) {
    const group = filters.filter((filter) => namesRepertoire(filter) && !!filter.isNegated === isNegated);
    if (group.length === 0) continue;
    const condition = await read(group.map(({ text }) => text));
    if (typeof condition !== 'function') return condition;
    result.push({ ...group[0], condition });
  }
  return result;
}
