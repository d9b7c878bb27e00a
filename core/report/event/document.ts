// An event's table in words and rows.
import type { Filter } from '../../database/filters/types';
import { t } from '../../text/l10n';
import { groupedBy } from '../groups';
import {
  cell,
  figures,
  heading,
  paragraph,
  quiet,
  table,
  writePoints,
  type Block,
  type Cell,
  type GamesLink,
  type ReportDocument,
  type TableColumn,
} from '../page/blocks';
import { exactly } from '../subject';
import { gamesText } from '../words';
import type { EventReport, EventResult, Standing } from './report';

/** A table with more rounds or opponents, as of an arena, has only the totals. */
const MOST_COLUMNS = 50;

interface Grid {
  readonly columns: readonly TableColumn[];
  cellsOf(standing: Standing, place: number): Cell[];
  readonly key?: string;
}

function signOf({ points, unplayed }: EventResult): string {
  if (points === undefined) return '*';
  return unplayed === 'forfeit' && points !== 0.5 ? (points === 1 ? '+' : '−') : writePoints(points);
}

function gamesOf(...players: (Standing | undefined)[]): GamesLink {
  const filters = players.flatMap((each): Filter[] =>
    each ? [{ name: 'player', text: exactly(each.spellings) }] : [],
  );
  return { filters };
}

function crosstable({ standings }: EventReport): Grid {
  return {
    columns: standings.map((_, at) => ({ heading: String(at + 1), align: 'centre' })),
    cellsOf(standing, place) {
      const byOpponent = groupedBy(standing.results, ({ opponent }) => opponent);
      return standings.map((other, at) => {
        const text = byOpponent
          .get(at + 1)
          ?.map(signOf)
          .join(' ');
        return at === place
          ? { text: [], isBlocked: true }
          : cell(text && { text, link: gamesOf(standing, other) });
      });
    },
  };
}

/** With no rounds, each player's games stand in the order of their dates. */
function roundByRound({ standings, rounds }: EventReport): Grid {
  const longest = standings.reduce((most, { results }) => Math.max(most, results.length), 0);
  const numbers = rounds.length > 0 ? rounds : Array.from({ length: longest }, (_, at) => at + 1);
  const textOf = (result: EventResult): string => {
    if (result.unplayed === 'bye') return t('bye {0}', signOf(result));
    return `${result.opponent ?? '?'}${result.colour === 'white' ? t('w') : t('b')}${signOf(result)}`;
  };
  return {
    columns: numbers.map((number) => ({
      heading: rounds.length > 0 ? t('R{0}', number) : String(number),
      align: 'right',
    })),
    cellsOf(standing) {
      const byNumber = groupedBy(standing.results.entries(), ([at, { round }]) =>
        rounds.length > 0 ? round : at + 1,
      );
      return numbers.map((number) => {
        const results = byNumber.get(number)?.map(([, result]) => result) ?? [];
        const phrases = results.map((result) => ({
          text: textOf(result),
          link: result.opponent ? gamesOf(standing, standings[result.opponent - 1]) : undefined,
        }));
        return cell(...phrases.flatMap((phrase, at) => (at > 0 ? [' ', phrase] : phrase)));
      });
    },
    key: t(
      'A round has the number of the opponent, the colour and the result: 7w1 is a win with White against number 7.',
    ),
  };
}

function formatName({ cycles, standings, rounds }: EventReport): string {
  if (cycles === undefined)
    return rounds.length === 1 ? t('1 round') : rounds.length > 1 ? t('{0} rounds', rounds.length) : '';
  if (standings.length === 2) return t('match');
  return [t('all-play-all'), t('double all-play-all')].at(cycles - 1) ?? t('all-play-all, {0} times', cycles);
}

/** It explains only what the table has. */
function keyTo({ cycles, standings }: EventReport, grid: Grid): string {
  const results = grid.columns.length > 0 ? standings.flatMap((each) => each.results) : [];
  const sentences = [
    grid.key,
    cycles === undefined
      ? t('Ties are broken by Buchholz, and then by Sonneborn-Berger (SB).')
      : t('Ties are broken by Sonneborn-Berger (SB).'),
    standings.some(({ rank }, at) => rank !== at + 1) && t('Players marked = share their place.'),
    results.some(({ unplayed }) => unplayed === 'forfeit') && t('A forfeit is + or −.'),
    results.some(({ points }) => points === undefined) && t('A game that is not finished is *.'),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function eventDocument(report: EventReport): ReportDocument {
  const { event, site, firstDate, lastDate, games, cycles, standings, notes } = report;
  const whole = cycles === undefined ? roundByRound(report) : crosstable(report);
  const grid: Grid = whole.columns.length <= MOST_COLUMNS ? whole : { columns: [], cellsOf: () => [] };
  const hasRatings = standings.some(({ rating }) => rating);
  const ifRated = <Item>(item: Item): Item[] => (hasRatings ? [item] : []);
  const ifSwiss = <Item>(item: Item): Item[] => (cycles === undefined ? [item] : []);
  const rows = standings.map((standing, at) => {
    const isShared = standing.rank !== at + 1 || standings.at(at + 1)?.rank === standing.rank;
    return [
      cell(at + 1, isShared ? quiet('=') : ''),
      cell({ text: standing.player, link: gamesOf(standing) }),
      ...ifRated(cell(standing.rating)),
      ...grid.cellsOf(standing, at),
      cell({ text: writePoints(standing.points), look: 'strong' }),
      cell(standing.games),
      ...ifSwiss(cell(standing.buchholz.toFixed(1))),
      cell(standing.sonnebornBerger.toFixed(2)),
      ...ifRated(cell(standing.performance)),
    ];
  });
  const columns = [
    ...figures('#'),
    { heading: t('Player') },
    ...figures(...ifRated(t('Rating'))),
    ...grid.columns,
    ...figures(t('Points'), t('Games'), ...ifSwiss(t('Buchholz')), t('SB'), ...ifRated(t('Perf.'))),
  ];
  const period = [...new Set([firstDate, lastDate])].join(' – ');
  const facts = [site, period, formatName(report), t('{0} players', standings.length)].filter(Boolean);
  const problems: Block[] =
    notes.length > 0 ? [heading(2, t('To check')), { kind: 'list', items: notes.map((note) => [note]) }] : [];
  return {
    title: event,
    blocks: [
      paragraph(`${facts.join(' · ')} · `, { text: gamesText(games), link: { filters: [] } }),
      ...table([], columns, rows),
      paragraph(quiet(keyTo(report, grid))),
      ...problems,
    ],
  };
}
