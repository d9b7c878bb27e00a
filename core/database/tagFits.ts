// How well the tags of a table fit a name that was asked for.
import { BLACK, WHITE, type Colour } from '../chess/rules/piece';
import { copyOf } from '../text/copies';
import { memo } from '../work/memo';
import { NO_FIT, isPlayerTag, type AskedName } from './askedName';
import type { NameFilter } from './filters/types';
import type { GameTable } from './table';

const NOT_JUDGED = -1;
const MOST_REMEMBERED = 100_000;

/** By a tag's id. */
type TagJudge = (tag: number) => number;

/** Turns a test of a tag's value into a test of its id, and caches each result. Any id not `among` those given has 0. */
export function oncePerTag(
  table: GameTable,
  judge: (value: string) => number,
  among?: readonly number[],
): TagJudge {
  const results = new Int8Array(table.columns.valueEnds.length).fill(among ? 0 : NOT_JUDGED);
  for (const tag of among ?? []) results[tag] = NOT_JUDGED;
  return (tag) => (results[tag] === NOT_JUDGED ? (results[tag] = judge(table.textOf(tag))) : results[tag]);
}

/** A player's name comes again in table after table. */
const judgeOfPlayers = memo((asked: AskedName) => {
  const known = new Map<string, number>();
  return (name: string): number => {
    let fit = known.get(name);
    if (fit !== undefined) return fit;
    fit = asked.fitOfPlayer(name);
    if (known.size < MOST_REMEMBERED) known.set(copyOf(name), fit);
    return fit;
  };
});

/** Undefined where it is plain that no tag of the table fits. */
export function fitsIn(table: GameTable, asked: AskedName, arePlayers: boolean): TagJudge | undefined {
  const among = asked.clue && table.idsWith(asked.clue);
  if (among?.length === 0) return undefined;
  const judge = arePlayers ? judgeOfPlayers(asked) : (value: string) => Number(asked.fitsValue(value));
  return oncePerTag(table, judge, among);
}

/** By game, whether one of the filter's tags has the name. Undefined if it is plain that no game has. */
export function nameTest(
  table: GameTable,
  { tags, asked }: NameFilter,
): ((game: number) => boolean) | undefined {
  const [ofPlayers, ofOthers] = [true, false].map((arePlayers) =>
    tags.some((name) => isPlayerTag(name) === arePlayers) ? fitsIn(table, asked, arePlayers) : undefined,
  );
  const tests = tags.flatMap((name) => {
    const fitOf = isPlayerTag(name) ? ofPlayers : ofOthers;
    return fitOf ? { fitOf, column: table.tagColumn(name) } : [];
  });
  if (tests.length === 0) return undefined;
  return (game) => {
    for (const { fitOf, column } of tests) if (fitOf(column[game]) !== NO_FIT) return true;
    return false;
  };
}

/** Where a name fits both players, it means the one whom it fits better. */
export function sidesByFit(whiteFit: number, blackFit: number): Colour[] {
  const best = Math.max(whiteFit, blackFit);
  return ([WHITE, BLACK] as const).filter(
    (side) => best !== NO_FIT && (side === WHITE ? whiteFit : blackFit) === best,
  );
}

/** By game, the sides that the named player has. */
export function sidesTest(table: GameTable, player: AskedName): (game: number) => Colour[] {
  const { white, black } = table.columns;
  const fitOf = oncePerTag(table, judgeOfPlayers(player));
  return (game) => sidesByFit(fitOf(white[game]), fitOf(black[game]));
}
