// The request behind the explorer.
import { subjectOf } from '../../../core/database/filters/query';
import { Notable } from '../../../core/database/notable';
import { patternOf } from '../../../core/database/patterns';
import { t } from '../../../core/text/l10n';
import { explorePosition } from '../../../workspace/questions/explore';
import { chessStepAt, focusAt } from '../lsp/focus';
import type { Server } from '../lsp/server';
import { listed } from './games';
import { startSearch } from './search';

export function serveExplorer(server: Server): void {
  server.answer('scoresheet/explore', 'background', async (params, context) => {
    const position = chessStepAt(focusAt(context.snapshot, params))?.position();
    if (!position) return { refusal: t('There is no chess game here') };
    const found = await startSearch(context, 'brief', { search: params.search });
    if ('refusal' in found) return found;
    const { database, query } = found;
    const notable = new Notable(params.order === 'latest');
    const explorer = await explorePosition(database, { pattern: patternOf(position), query }, notable);
    const result = explorer.result();
    return {
      ...result,
      total: explorer.total(),
      copies: explorer.copies,
      player: subjectOf(query)?.text.replace(/^=|\*$/g, ''),
      notable: notable.games.map(({ table, game }) => listed({ segment: database.segments[table], game })),
      coverage: await database.coverageOf(query, 'counting', result.games),
    };
  });
}
