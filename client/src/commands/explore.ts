import * as vscode from 'vscode';
import { textColumn } from '../showPlace';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';

/** The explorer writes the moves that are clicked, so it gets a text of its own. A caller may name its position. */
export async function exploreOpenings(services: Services, preview: Preview, fen?: unknown): Promise<void> {
  const { scratch, memory } = services;
  const content = typeof fen === 'string' ? `[SetUp "1"]\n[FEN ${JSON.stringify(fen)}]\n\n` : '';
  const purpose = `explore ${content}`;
  const known = scratch.find(purpose);
  const options = { viewColumn: textColumn(services.cursor, known), preview: false };
  if (known) await vscode.window.showTextDocument(known, options);
  else await scratch.open(purpose, { name: vscode.l10n.t('openings'), language: 'pgn', content }, options);
  memory.remember({ tab: 'explorer' });
  preview.open();
}
