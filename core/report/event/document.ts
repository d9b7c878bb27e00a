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
import { sumOf } from '../ratings';
import { exactly } from '../subject';
import { gamesText } from '../words';
import type { EventReport, EventResult, Standing } from './report';
import type { TieBreaks } from './tieBreaks';

/** A table with more rounds or opponents, as of an arena, has only the totals. */
const MOST_COLUMNS = 50;
const FEWEST_FOR_PERFORMANCE = 3;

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

function matchByMatch({ standings, rounds }: EventReport): Grid {
  return {
    columns: rounds.map((round) => ({ heading: t('R{0}', round), align: 'right' })),
    cellsOf: (standing) =>
      rounds.map((number) => {
        const games = standing.results.filter(({ round }) => round === number);
        const finished = games.filter(({ points }) => points !== undefined);
        const won = sumOf(finished, ({ points = 0 }) => points);
        const opponent = games.at(0)?.opponent;
        if (!opponent) return cell(games.length > 0 ? t('bye {0}', '').trim() : '');
        const text = `${writePoints(won)}–${writePoints(finished.length - won)} (${opponent})`;
        return cell({ text, link: gamesOf(standing, standings[opponent - 1]) });
      }),
    key: t(
      'A round has the score of the match, and the number of the opponent. Players are ranked by how far they came.',
    ),
  };
}

/** `2–4` for each of three players who share second place. */
function placeOf({ rank }: Standing, sharers: ReadonlyMap<number, readonly Standing[]>): string {
  const last = rank + (sharers.get(rank)?.length ?? 1) - 1;
  return last > rank ? `${rank}–${last}` : String(rank);
}

function formatName({ cycles, isKnockout, standings, rounds }: EventReport): string {
  if (isKnockout) return t('knockout');
  if (cycles === undefined)
    return rounds.length === 1 ? t('1 round') : rounds.length > 1 ? t('{0} rounds', rounds.length) : '';
  if (standings.length === 2) return t('match');
  return [t('all-play-all'), t('double all-play-all')].at(cycles - 1) ?? t('all-play-all, {0} times', cycles);
}

/** Those that order the table. */
function tieBreaksIn({ cycles, isKnockout, standings }: EventReport): (keyof TieBreaks)[] {
  if (isKnockout || standings.length <= 2) return [];
  return cycles === undefined ? ['buchholz', 'sonnebornBerger'] : ['sonnebornBerger'];
}

/** It explains only what the table has. */
function keyTo(report: EventReport, grid: Grid): string {
  const results =
    grid.columns.length > 0 && !report.isKnockout ? report.standings.flatMap((each) => each.results) : [];
  const orders = [
    '',
    t('Ties are broken by Sonneborn-Berger (SB).'),
    t('Ties are broken by Buchholz, and then by Sonneborn-Berger (SB).'),
  ];
  const sentences = [
    grid.key,
    orders[tieBreaksIn(report).length],
    results.some(({ unplayed }) => unplayed === 'forfeit') && t('A forfeit is + or −.'),
    results.some(({ points }) => points === undefined) && t('A game that is not finished is *.'),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function eventDocument(report: EventReport): ReportDocument {
  const { event, site, firstDate, lastDate, games, cycles, isKnockout, standings, notes } = report;
  const whole = isKnockout
    ? matchByMatch(report)
    : cycles === undefined
      ? roundByRound(report)
      : crosstable(report);
  const grid: Grid = whole.columns.length <= MOST_COLUMNS ? whole : { columns: [], cellsOf: () => [] };
  const hasRatings = standings.some(({ rating }) => rating);
  const sharers = groupedBy(standings, ({ rank }) => rank);
  const ifRated = <Item>(item: Item): Item[] => (hasRatings ? [item] : []);
  const ifTied = <Item>(item: Item): Item[] => (sharers.size < standings.length ? [item] : []);
  const tieBreaks = tieBreaksIn(report);
  const rows = standings.map((standing, at) => {
    return [
      ...ifTied(cell({ text: placeOf(standing, sharers), look: 'strong' })),
      cell(at + 1),
      cell({ text: standing.player, link: gamesOf(standing) }),
      ...ifRated(cell(standing.rating)),
      ...grid.cellsOf(standing, at),
      cell({ text: writePoints(standing.points), look: 'strong' }),
      cell(standing.games),
      ...tieBreaks.map((name) => cell(standing[name].toFixed(name === 'buchholz' ? 1 : 2))),
      ...ifRated(cell(standing.ratedGames < FEWEST_FOR_PERFORMANCE ? undefined : standing.performance)),
    ];
  });
  const columns = [
    ...figures(...ifTied(t('Place')), '#'),
    { heading: t('Player') },
    ...figures(...ifRated(t('Rating'))),
    ...grid.columns,
    ...figures(
      t('Points'),
      t('Games'),
      ...tieBreaks.map((name) => (name === 'buchholz' ? t('Buchholz') : t('SB'))),
      ...ifRated(t('Perf.')),
    ),
  ];
  const key = keyTo(report, grid);
  const period = [...new Set([firstDate, lastDate])].join(' – ');
  const facts = [site, period, formatName(report), t('{0} players', standings.length)].filter(Boolean);
  const problems: Block[] =
    notes.length > 0 ? [heading(2, t('To check')), { kind: 'list', items: notes.map((note) => [note]) }] : [];
  return {
    title: event,
    blocks: [
      paragraph(`${facts.join(' · ')} · `, { text: gamesText(games), link: { filters: [] } }),
      ...table([], columns, rows),
      ...(key ? [paragraph(quiet(key))] : []),
      ...problems,
    ],
  };
}
