// Workspace symbols are games, found as the search box finds them.
import { SymbolKind, type SymbolInformation } from 'vscode-languageserver';
import { gamesWith } from '../../../core/database/flags';
import { headingOf } from '../../../core/database/rows';
import { t } from '../../../core/text/l10n';
import { printable, shortened } from '../../../core/text/printable';
import { canOpen, locatorFor } from '../database/games';
import { literalQueryFor, searchIn } from '../database/searches';
import type { Session } from '../session';
import { backgroundPacer, inBackground } from '../slices';

/** All of one player's games, since VS Code sends only the first word, and matches the others to what comes back. */
const MOST_SYMBOLS = 10_000;
const LONGEST_NAME = 60;

export function provideSymbols(session: Session): void {
  session.connection.onWorkspaceSymbol(async ({ query: search }, token) => {
    // An editor asks with no text as soon as its picker opens, for any language.
    if ('refusal' in literalQueryFor({ search }) || search.trim() === '') return [];
    const { parts } = await session.database.snapshot('brief');
    const openable = parts.filter((each) => canOpen(session, each));
    const found = await inBackground(searchIn(openable, { search }, 'listing'), token);
    if ('refusal' in found) return [];
    const pause = backgroundPacer(token);
    const symbols: SymbolInformation[] = [];
    for (const part of found.parts) {
      for (const game of gamesWith(part.flags)) {
        const { title, details } = headingOf(part.table, game);
        const location = locatorFor(session, { part, game }, '')({ start: 0, end: 0 });
        // VS Code seeks a later word in the name only after the first, but anywhere in the container.
        const white = part.table.textOf(part.table.columns.white[game]);
        const container = [
          ...details,
          ...(white ? [`${t('White')}: ${shortened(white, LONGEST_NAME)}`] : []),
        ];
        const [name, containerName] = [title, container.join(' · ')].map(printable);
        if (symbols.push({ name, containerName, kind: SymbolKind.Event, location }) === MOST_SYMBOLS)
          return symbols;
        await pause();
      }
    }
    return symbols;
  });
}
