import * as vscode from 'vscode';
import { textColumn } from '../database/requests';
import type { Preview } from '../preview/preview';
import type { Services } from '../services';
import { tabOf } from '../tabs';

let scratch: vscode.TextDocument | undefined;

/** The explorer writes the moves that are clicked, so it gets a text of its own, which is used again while it is open. */
export async function exploreOpenings(services: Services, preview: Preview): Promise<void> {
  if (!scratch || !tabOf(scratch.uri)) scratch = await vscode.workspace.openTextDocument({ language: 'pgn' });
  await vscode.window.showTextDocument(scratch, {
    viewColumn: textColumn(services, scratch.uri),
    preview: false,
  });
  services.memory.change({ tab: 'explorer' });
  preview.open();
}
