import { InlayHintRequest, type InlayHint } from 'vscode-languageserver';
import type { Span } from '../../../core/text/edits';
import { printable } from '../../../core/text/printable';
import type { Section } from '../../../workspace/documents/section';
import { noveltyHints } from '../database/statistics';
import type { Server } from '../lsp/server';

/** More than any screen shows: some clients ask for a whole file's hints. */
const MOST_GAMES = 200;
const MOST_HINTS = 2000;

export function provideHints(server: Server): void {
  const { index } = server.workspace;
  /** Hints have been given that rest on the files. Any change to those may move a novelty. */
  let dependOnFiles = false;
  index.onDidChange(() => {
    if (!dependOnFiles || index.files.reading) return;
    dependOnFiles = false;
    server.client.refreshHints();
  });
  server.workspace.store.onDidChange(({ before, after }) => {
    if (before.settings.noveltyHints !== after.settings.noveltyHints) server.client.refreshHints();
  });

  server.onDocument(InlayHintRequest.type, 'urgent', async (document, { range }, context) => {
    const hints: InlayHint[] = [];
    const spans: [Section, Span][] = [];
    for (const [section, span] of document.spansIn(range)) {
      if (spans.length === MOST_GAMES || hints.length >= MOST_HINTS) break;
      spans.push([section, span]);
      for (const { offset, label } of section.analysis.hints(span)) {
        hints.push({ position: section.positionAt(offset), label: printable(label), paddingLeft: true });
      }
    }
    if (!document.language.isChess || !(await context.store.settings()).noveltyHints) return hints;
    const database = await context.database('typing');
    dependOnFiles = true;
    return [...hints, ...(await noveltyHints(document, spans, database))];
  });
}
