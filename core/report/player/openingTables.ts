// The tables on a player's openings with one colour.
import { t } from '../../text/l10n';
import { cell, figures, heading, paragraph, quiet, table, type Block, type Cell } from '../page/blocks';
import { endOf, percent } from '../words';
import { evidenceOf, finishedOf, nameOf, scoreCell, type ColourPart } from './colourPart';
import type { Change } from './habits';
import type { Meeting } from './meeting';
import type { Standout } from './standouts';
import type { OpeningRow } from './tree';

function treeRows(
  part: ColourPart,
  rows: readonly OpeningRow[],
  indent: number,
  above?: OpeningRow,
): Cell[][] {
  return rows.flatMap((row) => {
    const moves = { ...part.moves(row, row.moves), look: indent === 0 ? 'strong' : undefined } as const;
    const name = above && nameOf(row) === nameOf(above) ? '' : (row.opening ?? '');
    return [
      [{ text: [moves], indent }, cell(quiet(name)), cell(row.games), scoreCell(row), cell(row.lastYear)],
      ...treeRows(part, row.next, indent + 1, row),
    ];
  });
}

function standoutTable(part: ColourPart, title: string, lines: readonly Standout[]): Block[] {
  const rows = lines.map((line) => [
    cell(...part.named(line)),
    cell(line.games),
    scoreCell(line),
    cell(percent(line.expectedPoints, finishedOf(line))),
    cell(line.lastYear),
    cell(line.isClear ? evidenceOf(line) : quiet(evidenceOf(line))),
  ]);
  const columns = [
    { heading: t('Line') },
    ...figures(t('Games'), t('Score'), t('Expected'), t('Last')),
    ...figures(t('Evidence')),
  ];
  return table([heading(3, title)], columns, rows);
}

function changeTable(part: ColourPart, title: string, changes: readonly Change[]): Block[] {
  const rows = changes.map((change) => [
    cell(...part.named(change)),
    ...[change.before, change.lately].map(({ games, of }) => cell(t('{0} of {1}', games, of))),
    cell(change.lastYear),
  ]);
  const since = t('Since {0}', part.whole.latelySince ?? '');
  return table(
    [heading(3, title)],
    [{ heading: t('Line') }, ...figures(t('Before'), since, t('Last'))],
    rows,
  );
}

function meetingTables(part: ColourPart, { repertoire, likely, unanswered, longest }: Meeting): Block[] {
  const title = heading(2, t('Against your repertoire for {0}', repertoire));
  if (likely.length + unanswered.length === 0)
    return [title, paragraph(t('None of these games reaches the repertoire.'))];
  const { latelySince } = part.whole;
  const period = latelySince
    ? [t('The likelihoods go by the games since {0} where there are enough, and else by all.', latelySince)]
    : [];
  const line = { heading: t('Line') };
  const leavers = { player: part.whole.player, opponent: t('the opponent'), nobody: t('nobody: it ends') };
  return [
    title,
    paragraph(quiet([t('You are taken to play the main move of most chapters.'), ...period].join(' '))),
    ...table(
      [heading(3, t('The lines that you are most likely to get'))],
      [line, ...figures(t('Likelihood'), t('Games'), t('Score'), t('Last'))],
      likely.map((each) => [
        cell(...part.named(each)),
        cell(percent(each.likelihood)),
        cell(each.games),
        scoreCell(each),
        cell(each.lastYear),
      ]),
    ),
    ...table(
      [heading(3, t('The moves that you have no answer to'))],
      [line, ...figures(t('Likelihood'), t('Games'), t('Last'))],
      unanswered.map((each) => [
        cell(...part.named(each)),
        cell(percent(each.likelihood)),
        cell(each.isRecent ? t('{0} since {1}', each.games, latelySince ?? '') : each.games),
        cell(each.lastYear),
      ]),
    ),
    ...table(
      [heading(3, t('The games that follow it longest'))],
      [line, { heading: t('Game') }, ...figures(t('Left by'))],
      longest.map((each) => [
        cell(...part.named(each, endOf(each.line, 3))),
        cell(each.game),
        cell(leavers[each.leftBy]),
      ]),
    ),
  ];
}

export function repertoireTables(part: ColourPart): Block[] {
  const { meeting, games } = part.report;
  return meeting && games > 0 ? meetingTables(part, meeting) : [];
}

export function openingTables(part: ColourPart): Block[] {
  const { openings, newLately, givenUp, worst, best } = part.report;
  const title = part.colour === 'white' ? t('Openings with White') : t('Openings with Black');
  const columns = [
    { heading: t('Moves') },
    { heading: t('Opening') },
    ...figures(t('Games'), t('Score'), t('Last')),
  ];
  return [
    ...table([heading(2, title)], columns, treeRows(part, openings, 0)),
    ...changeTable(part, t('New lately'), newLately),
    ...changeTable(part, t('Given up'), givenUp),
    ...standoutTable(part, t('Worst lines'), worst),
    ...standoutTable(part, t('Best lines'), best),
  ];
}
