// A report on a player in words and tables: the conclusions first, and then what they rest on.
import type { Filter } from '../../database/filters/types';
import { t } from '../../text/l10n';
import {
  cell,
  figures,
  heading,
  paragraph,
  quiet,
  table,
  type Block,
  type Cell,
  type ReportDocument,
} from '../page/blocks';
import { gamesText, speedName } from '../words';
import { ColourPart, scoreCell, scoreText, shownPerformance } from './colourPart';
import type { Results } from './games';
import { openingTables, repertoireTables } from './openingTables';
import type { ByColour, PlayerReport } from './report';
import { summaryOf } from './summary';

function resultTables(report: PlayerReport, parts: readonly ColourPart[]): Block[] {
  const colourCells = (results: Results, part: ColourPart, filters?: Filter[]): Cell[] =>
    results.games === 0
      ? [cell(), cell(), cell()]
      : [
          cell({ text: String(results.games), link: filters && part.linkTo(undefined, filters) }),
          scoreCell(results),
          cell(shownPerformance(results)),
        ];
  const rowOf = (label: string, results: ByColour, filters?: Filter[]): Cell[] => [
    cell({ text: label, link: filters && { filters } }),
    cell(results.games),
    cell(scoreText(results)),
    cell(shownPerformance(results)),
    ...parts.flatMap((part) => colourCells(results[part.colour], part, filters)),
  ];
  const results = [t('Score'), t('Perf.')];
  const columns = figures(t('Games'), ...results, t('White'), ...results, t('Black'), ...results);
  const speeds = report.speeds.map((each) =>
    rowOf(speedName(each.speed), each, each.speed && [{ name: 'speed', text: each.speed }]),
  );
  const years = report.years.map((each) => {
    const period = each.year
      ? ['since', 'until'].map((name) => ({ name, text: String(each.year) }))
      : undefined;
    const [label, ...rest] = rowOf(String(each.year ?? t('No date')), each, period);
    return [label, cell(each.rating), ...rest];
  });
  const all = speeds.length > 1 ? [rowOf(t('All'), report, [])] : [];
  return [
    ...table([heading(2, t('By speed'))], [{ heading: t('Speed') }, ...columns], [...speeds, ...all]),
    ...table(
      [heading(2, t('By year'))],
      [{ heading: t('Year') }, ...figures(t('Rating')), ...columns],
      years,
    ),
  ];
}

function ratingBlocks({ ratingHistories }: PlayerReport): Block[] {
  const series = ratingHistories.map((each) => ({ ...each, label: speedName(each.speed) }));
  return series.length > 0 ? [heading(2, t('The rating over time')), { kind: 'chart', series }] : [];
}

export function playerDocument(report: PlayerReport): ReportDocument {
  const { player, spellings, games, firstDate, lastDate, ratingHistories } = report;
  const parts = [new ColourPart(report, 'white'), new ColourPart(report, 'black')];
  const rated = ratingHistories.at(0)?.ratings.at(-1);
  const facts = [
    [...new Set([firstDate, lastDate])].join(' – '),
    rated && t('rated {0} ({1})', rated.rating, rated.date),
    spellings.length > 1 && t('also written {0}', spellings.slice(1).join('; ')),
  ];
  const method = t(
    "Scores are the player's. A line counts the games that reach its position by any order of moves. The expected score comes from the two ratings and the colour, or else from the player's usual score in games that lack them. Perf. is FIDE's performance rating.",
  );
  return {
    title: player,
    blocks: [
      paragraph(
        { text: gamesText(games), link: { filters: [] } },
        ...facts.flatMap((each) => (each ? ` · ${each}` : [])),
      ),
      { kind: 'beside', parts: parts.map(summaryOf) },
      ...parts.flatMap(repertoireTables),
      ...parts.flatMap(openingTables),
      ...ratingBlocks(report),
      ...resultTables(report, parts),
      paragraph(quiet(method)),
    ],
  };
}
