// Workspace symbols are games, found as the search box finds them.
import { SymbolKind, WorkspaceSymbolRequest, type SymbolInformation } from 'vscode-languageserver';
import { headingOf } from '../../../core/database/rows';
import { t } from '../../../core/text/l10n';
import { printable, shortened } from '../../../core/text/printable';
import { findGames } from '../../../workspace/questions/search';
import type { Client } from '../lsp/client';
import type { Server } from '../lsp/server';
import { canOpen, locatorFor, type WorkspaceGame } from './games';
import { startSearch } from './search';

/** All of one player's games, since VS Code sends only the first word, and matches the others to what comes back. */
const MOST_SYMBOLS = 10_000;
const LONGEST_NAME = 60;

function symbolOf(hit: WorkspaceGame, client: Client): SymbolInformation {
  const { table } = hit.segment;
  const { title, details } = headingOf(table, hit.game);
  // VS Code seeks a later word in the name only after the first, but anywhere in the container.
  const white = table.textOf(table.columns.white[hit.game]);
  const container = [...details, ...(white ? [`${t('White')}: ${shortened(white, LONGEST_NAME)}`] : [])];
  return {
    name: printable(title),
    containerName: printable(container.join(' · ')),
    kind: SymbolKind.Event,
    location: locatorFor(client, hit, '')({ start: 0, end: 0 }),
  };
}

export function provideSymbols(server: Server): void {
  server.on(WorkspaceSymbolRequest.type, 'background', async ({ query: search }, context) => {
    // An editor asks with no text as soon as its picker opens, for any language.
    const found = search.trim() === '' ? undefined : await startSearch(context, 'brief', { search });
    if (!found || 'refusal' in found) return [];
    const { database, query } = found;
    const openable = database.only(database.segments.filter((segment) => canOpen(context.client, segment)));
    const symbols: SymbolInformation[] = [];
    for await (const hit of findGames(openable, query)) {
      if (symbols.push(symbolOf(hit, context.client)) === MOST_SYMBOLS) break;
      await context.task.pause();
    }
    return symbols;
  });
}
