import { FoldingRangeKind, FoldingRangeRequest, type FoldingRange } from 'vscode-languageserver';
import { memo } from '../../../core/work/memo';
import type { SectionContent } from '../../../workspace/documents/sectionContent';
import { fromEverySection, type Server } from '../lsp/server';

const foldsOf = memo((content: SectionContent) =>
  (content.language.folds?.(content.text) ?? [])
    .map(({ start, end, kind }) => ({
      first: content.lines.positionAt(start).line,
      last: content.lines.positionAt(end).line,
      kind: kind === 'comment' ? FoldingRangeKind.Comment : undefined,
    }))
    .filter(({ first, last }) => last > first),
);

export function provideFolding(server: Server): void {
  server.onDocument(FoldingRangeRequest.type, 'document', async (document, _params, context) => {
    if (!document.language.folds) return null;
    const folds = await fromEverySection(document, context, (section): FoldingRange[] =>
      foldsOf(section.content).map(({ first, last, kind }) => ({
        startLine: section.start.line + first,
        endLine: section.start.line + last,
        kind,
      })),
    );
    return folds.slice(0, context.client.capabilities.textDocument?.foldingRange?.rangeLimit);
  });
}
