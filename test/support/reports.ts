// A report on a text of games, with no file.
import { readQuery } from '../../core/database/filters/query';
import { indexGames } from '../../core/database/indexing';
import { selectGames, settledTables } from '../../core/database/selection';
import { selectorFor } from '../../core/database/selector';
import { GameTable } from '../../core/database/table';
import { reportOn, reportSubjectOf } from '../../core/report/report';
import { finished } from '../../core/work/work';

/** `filters` are a list, or else texts by name. */
export function reportOf(games, filters, repertoires = []) {
  const table = new GameTable(
    finished(indexGames({ language: 'pgn', options: {}, texts: [games.flat().join('')] })),
  );
  const all = Array.isArray(filters)
    ? filters
    : Object.entries(filters).map(([name, text]) => ({ name, text }));
  const query = readQuery(all);
  const selected = finished(
    selectGames(selectorFor(query, 'counting'), [{ table }], settledTables({}, { files: [] })),
  );
  return finished(reportOn({ subject: reportSubjectOf(query), filters: all }, selected, repertoires));
}
