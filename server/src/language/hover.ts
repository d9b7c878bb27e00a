import { HoverRequest, MarkupKind, type MarkupContent } from 'vscode-languageserver';
import { diagram } from '../../../core/chess/steps/diagram';
import type { ChessStep } from '../../../core/chess/steps/step';
import type { Hover, Step } from '../../../core/language/contract';
import type { Scene } from '../../../core/languages';
import { t } from '../../../core/text/l10n';
import { escapeMarkdown, printable } from '../../../core/text/printable';
import { statisticsAt } from '../database/statistics';
import type { Client } from '../lsp/client';
import type { Context, Server } from '../lsp/server';

const DIAGRAM_SIZE = 160;

function picture({ step }: Hover<Step<Scene>>): string[] {
  const scene = step?.scene();
  if (scene?.kind !== 'chess') return [];
  return [
    `![${t('Board')}](data:image/svg+xml;base64,${btoa(diagram(scene, { size: DIAGRAM_SIZE, title: '' }))})`,
  ];
}

function contentsOf(client: Client, hover: Hover<Step<Scene>>): MarkupContent {
  const paragraphs = hover.paragraphs.map(printable);
  if (!client.capabilities.textDocument?.hover?.contentFormat?.includes(MarkupKind.Markdown)) {
    return { kind: MarkupKind.PlainText, value: paragraphs.join('\n\n') };
  }
  const blocks = [...paragraphs.map(escapeMarkdown), ...(client.isOurs ? picture(hover) : [])];
  return { kind: MarkupKind.Markdown, value: blocks.join('\n\n') };
}

async function statisticsOf(step: ChessStep | undefined, uri: string, context: Context): Promise<string[]> {
  const before = step?.isOrthodox && step.previous()?.position();
  const played = before && (await statisticsAt(before, uri, context))(step.move);
  return played ? [played.sentence] : [];
}

export function provideHover(server: Server): void {
  server.onDocument(HoverRequest.type, 'urgent', async (document, { position }, context) => {
    const { section, offset } = document.sectionAt(position);
    const chessHover = section.chess?.hover(offset);
    const hover = section.chess ? chessHover : section.analysis.hover(offset);
    if (!hover) return null;
    const paragraphs = [
      ...hover.paragraphs,
      ...(await statisticsOf(chessHover?.step, document.uri, context)),
    ];
    return {
      contents: contentsOf(context.client, { ...hover, paragraphs }),
      range: section.rangeOf(hover.span),
    };
  });
}
