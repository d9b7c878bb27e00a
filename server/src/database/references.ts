// Find This Position: the references of a move are all the moves that reach the same position.
import { ReferencesRequest, type Location } from 'vscode-languageserver';
import { EVERY_GAME } from '../../../core/database/filters/query';
import { patternOf, type Pattern } from '../../../core/database/patterns';
import { occurrencesIn } from '../../../core/database/places';
import { t } from '../../../core/text/l10n';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import { findGames } from '../../../workspace/questions/search';
import { uriName } from '../../../workspace/snapshot/uris';
import { moveAt } from '../lsp/focus';
import type { Context, Server } from '../lsp/server';
import { canOpen, locatorFor } from './games';

/** `1. e4` would otherwise list half of a database. */
const MOST_FOUND = 10_000;
const MOST_NAMED = 3;

async function placesOf(
  pattern: Pattern,
  database: WorkspaceDatabase,
  { client, task }: Context,
): Promise<{ found: Location[]; unread: Set<string> }> {
  const reader = database.texts();
  const found: Location[] = [];
  const unread = new Set<string>();
  try {
    for await (const hit of findGames(database, { ...EVERY_GAME, patterns: [pattern] })) {
      const { uri, language, options } = hit.segment;
      // One file that has changed or gone since it was indexed does not spoil the search.
      const text = unread.has(uri) ? undefined : await reader.textOf(hit).catch(() => void unread.add(uri));
      if (text === undefined) continue;
      const locate = locatorFor(client, hit, text);
      for (const { span } of occurrencesIn(language, text, options, pattern)) found.push(locate(span));
      if (found.length >= MOST_FOUND) break;
      await task.pause();
    }
    return { found, unread };
  } finally {
    await reader.close();
  }
}

export function provideReferences(server: Server): void {
  server.onDocument(ReferencesRequest.type, 'background', async (document, { position }, context) => {
    const { client } = context;
    const sought = moveAt(document.sectionAt(position))?.position();
    if (!sought) return null;
    const database = await context.database('whole');
    const { segments, coverage } = database;
    const openFirst = [...segments.filter(({ file }) => !file), ...segments.filter(({ file }) => file)];
    const searched = database.only(openFirst.filter((segment) => canOpen(client, segment)));
    const { found, unread } = await placesOf(patternOf(sought), searched, context);
    if (found.length >= MOST_FOUND)
      client.tell('information', t('Only the first {0} places are listed.', MOST_FOUND));
    else if (coverage.indexing)
      client.tell('information', t('Indexing is stopped, so some games were not searched.'));
    const gaps = [
      ...coverage.remarks,
      ...[...unread].map((uri) => t('{0} could not be read again', uriName(uri))),
    ];
    if (gaps.length > 0)
      client.tell('warning', t('Some games were not searched: {0}', gaps.slice(0, MOST_NAMED).join('; ')));
    return found.slice(0, MOST_FOUND);
  });
}
