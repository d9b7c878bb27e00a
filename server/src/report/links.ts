// The searches that a report leads to.
import type { Filter } from '../../../core/database/filters/types';
import { writeSearch } from '../../../core/database/searchBox';
import type { GamesLink } from '../../../core/report/page/blocks';
import { ownFilterOf, type Report } from '../../../core/report/report';
import { exactly } from '../../../core/report/subject';
import { endOf } from '../../../core/report/words';
import { t } from '../../../core/text/l10n';
import type { ListedGames } from '../protocol/report';
import type { ReportSearch } from './subject';

/** The report's own search, with other filters in place of the one that names its subject. */
export function searchFor({ subject, filters }: ReportSearch, first: readonly Filter[]): string {
  const own = ownFilterOf(subject, filters);
  return writeSearch([...first, ...filters.filter((each) => each !== own)]);
}

export function gamesOf({ filters, position }: GamesLink, report: Report, search: ReportSearch): ListedGames {
  const { name, text } = search.subject;
  const namesColour = filters.some((each) => each.name === 'white' || each.name === 'black');
  const subject = namesColour
    ? []
    : [{ name, text: 'spellings' in report ? exactly(report.spellings) : text }];
  return {
    search: searchFor(search, [...subject, ...filters, { name: 'unique', text: '' }]),
    position: position && { fen: position.fen, label: t('After {0}', endOf(position.line, 2)) },
  };
}
