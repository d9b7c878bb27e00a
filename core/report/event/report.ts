// An event's table. `report --json` prints it as it is.
import type { NameFilter } from '../../database/filters/types';
import { folded } from '../../database/names';
import type { SelectedTable } from '../../database/selection';
import { writeDay } from '../../database/tagValues';
import { t } from '../../text/l10n';
import { quoted } from '../../text/printable';
import type { Work } from '../../work/work';
import { groupedBy, mostCommon } from '../groups';
import { performanceIn, sumOf, type Performance } from '../ratings';
import { exactly, noGames, severalOf, tooManyGames, valuesFitting, type ReportRefusal } from '../subject';
import { candidateFor, editionsOf, type Edition } from './editions';
import { entrantsOf, type Entrant } from './entrants';
import { formatOf } from './format';
import { eventGamesIn } from './games';
import { progressOf } from './knockout';
import { notesOn } from './notes';
import { pointsOf, tieBreaksOf, type TieBreaks } from './tieBreaks';

const MOST_GAMES = 100_000;

export interface EventResult {
  readonly round?: number;
  /** The opponent's place in `standings`, from 1. None for a bye, or a player who is not named. */
  readonly opponent?: number;
  readonly colour: 'white' | 'black';
  /** None if the game is not finished. */
  readonly points?: number;
  /** Set if the game was not played. */
  readonly unplayed?: 'bye' | 'forfeit';
}

export interface Standing extends TieBreaks, Performance {
  /** Players who are level in all share it. */
  readonly rank: number;
  readonly player: string;
  readonly spellings: readonly string[];
  readonly rating?: number;
  /** Those that have a result, with forfeits and without byes. */
  readonly games: number;
  readonly points: number;
  readonly results: readonly EventResult[];
}

export interface EventReport {
  readonly event: string;
  readonly site?: string;
  readonly firstDate?: string;
  readonly lastDate?: string;
  readonly games: number;
  /** How often each pair meets in an all-play-all. None for any other event. */
  readonly cycles?: number;
  /** Its players are ranked by how far they came. */
  readonly isKnockout?: boolean;
  readonly rounds: readonly number[];
  readonly standings: readonly Standing[];
  readonly notes: readonly string[];
}

function tableOf({ games, first, last }: Edition): EventReport {
  const entrants = entrantsOf(games);
  const format = formatOf(games, entrants);
  const tieBreaks = tieBreaksOf(entrants, format, first);
  const rows = entrants.map((entrant) => ({
    entrant,
    points: pointsOf(entrant),
    ...(tieBreaks.get(entrant) ?? { buchholz: 0, sonnebornBerger: 0 }),
  }));
  type Row = (typeof rows)[number];
  const progress = new Map(entrants.map((each) => [each, format.isKnockout ? progressOf(each) : 0]));
  const lead = (a: Row, b: Row): number =>
    format.isKnockout
      ? (progress.get(b.entrant) ?? 0) - (progress.get(a.entrant) ?? 0)
      : b.points - a.points ||
        (format.cycles ? 0 : b.buchholz - a.buchholz) ||
        b.sonnebornBerger - a.sonnebornBerger;
  rows.sort(
    (a, b) =>
      lead(a, b) ||
      (b.entrant.rating ?? 0) - (a.entrant.rating ?? 0) ||
      (a.entrant.name < b.entrant.name ? -1 : 1),
  );
  const places = new Map<Entrant | undefined, number>(rows.map(({ entrant }, at) => [entrant, at + 1]));
  let rank = 1;
  const standings = rows.map((row, at): Standing => {
    const { entrant, ...scores } = row;
    const { name, spellings, rating, pairings } = entrant;
    if (at > 0 && lead(rows[at - 1], row) !== 0) rank = at + 1;
    const results = pairings
      .toSorted((a, b) => (a.game.round ?? 0) - (b.game.round ?? 0) || a.game.day - b.game.day)
      .map(({ game, opponent, hasWhite, points, isUnplayed }): EventResult => ({
        round: game.round,
        opponent: places.get(opponent),
        colour: hasWhite ? 'white' : 'black',
        points,
        unplayed: game.isBye ? 'bye' : isUnplayed ? 'forfeit' : undefined,
      }));
    return {
      rank,
      player: name,
      spellings,
      rating,
      games: results.filter(({ points, unplayed }) => points !== undefined && unplayed !== 'bye').length,
      ...scores,
      ...performanceIn(pairings.filter(({ isUnplayed }) => !isUnplayed)),
      results,
    };
  });
  const sites = new Set(games.flatMap(({ site }) => (site && !site.includes('://') ? site : [])));
  return {
    event: mostCommon(games.map(({ event }) => event)) ?? '',
    site: sites.size === 1 ? [...sites][0] : undefined,
    firstDate: writeDay(first) || undefined,
    lastDate: writeDay(last) || undefined,
    games: games.filter(({ isBye }) => !isBye).length,
    cycles: format.cycles,
    isKnockout: format.isKnockout,
    rounds: format.rounds,
    standings,
    notes: notesOn(
      games,
      rows.map(({ entrant }) => entrant),
      format,
    ),
  };
}

/** The selected games all pass the filter. `one|other` says that both names are the one event. */
export function* eventReport(
  filter: NameFilter,
  selected: readonly SelectedTable[],
): Work<EventReport | ReportRefusal> {
  const uses = yield* valuesFitting(filter.asked, ['Event'], selected);
  const several = (count: number): string =>
    t('{0} fits {1} events. Choose one.', quoted(filter.text), count);
  for (const asked of filter.asked.alternatives) {
    const fitting = [...uses].filter(([name]) => asked.fitsValue(name));
    const names = groupedBy(fitting, ([name]) => folded(name).trim().replace(/\s+/g, ' '));
    const candidates = [...names.values()].map((own) => ({
      name: own[0][0],
      games: sumOf(own, ([, games]) => games),
      filters: [{ name: 'event', text: exactly(own.map(([name]) => name)) }],
    }));
    if (candidates.length > 1)
      return severalOf(
        several(candidates.length),
        candidates.sort((a, b) => b.games - a.games),
      );
  }
  if (sumOf([...uses.values()], (games) => games) > MOST_GAMES) return tooManyGames(MOST_GAMES);
  const editions = editionsOf(yield* eventGamesIn(selected));
  if (editions.length <= 1) return editions.length === 0 ? noGames() : tableOf(editions[0]);
  const candidates = editions.map((edition) =>
    candidateFor(
      edition,
      editions.filter((each) => each !== edition),
    ),
  );
  return severalOf(several(editions.length), candidates.reverse());
}
