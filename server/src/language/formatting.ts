import { DocumentFormattingRequest } from 'vscode-languageserver';
import { usualLineBreak } from '../../../core/text/lines';
import { layoutFrom } from '../../../workspace/snapshot/settings';
import { fromEverySection, type Server } from '../lsp/server';
import { isEditWithheld } from '../problems/undecodedText';

export function provideFormatting(server: Server): void {
  server.onDocument(DocumentFormattingRequest.type, 'document', async (document, _params, context) => {
    if (isEditWithheld(document, context)) return null;
    const { language, options, sections } = document;
    const lineBreak = usualLineBreak(sections[0].text);
    const layout = layoutFrom(await context.client.settings(document.uri));
    return fromEverySection(document, context, (section, index) => {
      const continues = index < sections.length - 1;
      return section.textEdits(
        language.format?.(section.text, options, { continues, lineBreak, layout }) ?? [],
      );
    });
  });
}
