// Workspace symbols are games, found as the search box finds them.
import { SymbolKind, type SymbolInformation } from 'vscode-languageserver';
import { headingOf } from '../../../core/database/rows';
import { readSearch } from '../../../core/database/searchBox';
import { Selector } from '../../../core/database/selector';
import { printable } from '../../../core/text/printable';
import { canOpen, locatorFor } from '../database/games';
import type { Session } from '../session';
import { pacer } from '../slices';

const MOST_SYMBOLS = 500;

export function provideSymbols(session: Session): void {
  session.connection.onWorkspaceSymbol(async ({ query: search }, token) => {
    const query = readSearch(search);
    // An editor asks with no text as soon as its picker opens, for any language.
    if ('refusal' in query || search.trim() === '') return [];
    const { parts } = await session.database.snapshot('brief');
    const [selector, pause] = [new Selector(query, 'all'), pacer(token)];
    const symbols: SymbolInformation[] = [];
    for (const part of parts.filter((each) => canOpen(session, each))) {
      for (const game of selector.gamesOf(part.table)) {
        const { title, details } = headingOf(part.table, game);
        const location = locatorFor(session, { part, game }, '')({ start: 0, end: 0 });
        const [name, containerName] = [title, details.join(' · ')].map(printable);
        if (symbols.push({ name, containerName, kind: SymbolKind.Event, location }) === MOST_SYMBOLS)
          return symbols;
        await pause();
      }
      await pause();
    }
    return symbols;
  });
}
