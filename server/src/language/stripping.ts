// The edits of Strip Annotations.
import type { Range } from 'vscode-languageserver';
import { formatPgn } from '../../../core/chess/pgn/format';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import type { Span } from '../../../core/text/edits';
import { t } from '../../../core/text/l10n';
import { usualLineBreak } from '../../../core/text/lines';
import { fromEverySection, type Server } from '../lsp/server';

function isBefore(a: Range['start'], b: Range['start']): boolean {
  return a.line < b.line || (a.line === b.line && a.character < b.character);
}

export function serveStripping(server: Server): void {
  server.answer('scoresheet/strip', 'document', async ({ uri, version, kinds, selections }, context) => {
    const document = context.snapshot.documents.get(uri);
    if (document?.version !== version || document.language !== pgnLanguage)
      return { refusal: t('The text has changed meanwhile, so nothing was written') };
    const { sections } = document;
    const lineBreak = usualLineBreak(sections[0].text);
    let changed = 0;
    let untouched = 0;
    const edits = await fromEverySection(document, context, (section, index) => {
      const isWanted = (span: Span): boolean => {
        const { start, end } = section.rangeOf(span);
        return selections.some((each) => isBefore(each.start, end) && isBefore(start, each.end));
      };
      const whole = { start: 0, end: section.text.length };
      if (selections.length > 0 && !isWanted(whole)) return [];
      const surroundings = { continues: index < sections.length - 1, lineBreak };
      const stripped = formatPgn(section.text, surroundings, kinds);
      // A game that has nothing to lose is not even formatted.
      const formatted = new Set(
        formatPgn(section.text, surroundings).edits.map(({ start, text }) => `${start} ${text}`),
      );
      const wanted = <Item extends Span>(items: readonly Item[]): readonly Item[] =>
        selections.length > 0 ? items.filter(isWanted) : items;
      const own = wanted(stripped.edits).filter(({ start, text }) => !formatted.has(`${start} ${text}`));
      changed += own.length;
      untouched += wanted(stripped.untouched).length;
      return section.textEdits(own);
    });
    return { edits, changed, untouched };
  });
}
