import * as vscode from 'vscode';
import type { PageState } from '../../messages';
import type { Services } from '../services';
import { PreviewPanel } from './panel';

const VIEW_TYPE = 'scoresheet.preview';

/** Opens the one preview, and brings it back after a window reload. */
export class Preview implements vscode.WebviewPanelSerializer<PageState | undefined> {
  private current?: PreviewPanel;

  constructor(private readonly services: Services) {
    const { context, cursor } = services;
    let language: string | undefined;
    const publishLanguage = (): void => {
      if (language === cursor.document?.languageId) return;
      language = cursor.document?.languageId;
      void vscode.commands.executeCommand('setContext', 'scoresheet.language', language);
    };
    publishLanguage();
    context.subscriptions.push(
      cursor.onDidMove(publishLanguage),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, this),
      vscode.commands.registerCommand('scoresheet.openPreview', (uri?: unknown) => this.open(uri)),
    );
  }

  get isFlipped(): boolean {
    return this.current?.flipped ?? false;
  }

  /** The title-bar button names its own editor's file, which need not be the active one. */
  open(uri?: unknown): void {
    const named = vscode.workspace.textDocuments.find((each) => each.uri.toString() === String(uri));
    if (named && named !== this.services.cursor.document) this.services.cursor.adopt(named);
    if (this.current) {
      const { panel } = this.current;
      const coversText = panel.viewColumn === vscode.window.activeTextEditor?.viewColumn;
      return panel.reveal(coversText ? vscode.ViewColumn.Beside : undefined, true);
    }
    const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
    this.keep(vscode.window.createWebviewPanel(VIEW_TYPE, vscode.l10n.t('Board'), place));
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state: PageState | undefined): Promise<void> {
    if (this.current) return void panel.dispose();
    this.keep(panel);
    const { cursor } = this.services;
    if (cursor.document || !state?.uri) return;
    const document = await vscode.workspace
      .openTextDocument(vscode.Uri.parse(state.uri))
      .then(undefined, () => null);
    if (document && !cursor.document) cursor.adopt(document);
  }

  private keep(panel: vscode.WebviewPanel): void {
    this.current = new PreviewPanel(panel, this.services);
    panel.onDidDispose(() => (this.current = undefined));
  }
}
