// Compares an open document with an earlier version of it.
import { condensed } from '../../../core/versions/condensed';
import { diffFile } from '../../../core/versions/diffFile';
import { t } from '../../../core/text/l10n';
import type { Server } from '../lsp/server';

export function serveChanges(server: Server): void {
  server.answer('scoresheet/changes', 'background', async ({ uri, old }, { snapshot, task }) => {
    const document = snapshot.documents.get(uri);
    if (!document?.language.isChess) return { refusal: t('Open a chess file first.') };
    const games = await task.run(diffFile(old, document.text, document.language, document.options));
    return { games: games.map(condensed) };
  });
}
