import { DocumentSymbolRequest, SymbolKind, type DocumentSymbol } from 'vscode-languageserver';
import { printable } from '../../../core/text/printable';
import { memo } from '../../../core/work/memo';
import type { SectionContent } from '../../../workspace/documents/sectionContent';
import { fromEverySection, type Server } from '../lsp/server';

const entriesOf = memo((content: SectionContent) =>
  (content.language.outline?.(content.text) ?? []).map((heading) => ({
    name: printable(heading.title),
    detail: printable(heading.detail),
    range: content.localRangeOf(heading),
  })),
);

export function provideOutline(server: Server): void {
  server.onDocument(DocumentSymbolRequest.type, 'document', async (document, _params, context) => {
    const symbols = await fromEverySection(document, context, (section) =>
      entriesOf(section.content).map(({ name, detail, range: local }): DocumentSymbol => {
        const range = section.inDocument(local);
        return {
          name,
          detail,
          kind: SymbolKind.Event,
          range,
          selectionRange: { ...range, end: range.start },
        };
      }),
    );
    return context.client.capabilities.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
      ? symbols
      : symbols.map(({ name, kind, range }) => ({ name, kind, location: { uri: document.uri, range } }));
  });
}
