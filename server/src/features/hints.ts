import type { InlayHint } from 'vscode-languageserver';
import type { Span } from '../../../core/text/edits';
import { printable } from '../../../core/text/printable';
import { noveltyHints } from '../database/statistics';
import type { Section } from '../document/section';
import type { Session } from '../session';

/** More than any screen shows: some clients ask for a whole file's hints. */
const MOST_GAMES = 200;
const MOST_HINTS = 2000;

export function provideHints(session: Session): void {
  session.connection.languages.inlayHint.on(async ({ textDocument, range }, token) => {
    const document = session.documents.get(textDocument.uri);
    if (!document) return [];
    const hints: InlayHint[] = [];
    const spans: [Section, Span][] = [];
    for (const [section, span] of document.spansIn(range)) {
      if (spans.length === MOST_GAMES || hints.length >= MOST_HINTS) break;
      spans.push([section, span]);
      for (const { offset, label } of section.analysis.hints(span)) {
        hints.push({ position: section.positionAt(offset), label: printable(label), paddingLeft: true });
      }
    }
    return [...hints, ...(await noveltyHints(session, document, spans, token))];
  });
}
