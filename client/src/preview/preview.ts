import * as vscode from 'vscode';
import type { CursorParams, EditorCursor } from '../../../server/src/protocol';
import { withViewsMoved } from '../../gameViews';
import type { PageState } from '../../messages';
import { isChess } from '../languages';
import type { Services } from '../services';
import { tabOf } from '../tabs';
import { lockGroupIfDue } from './groupLock';
import { keepingBoardState } from './newAddress';
import { PreviewPanel } from './panel';
import { endSetUp, startSetUp } from './setUp';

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
      vscode.commands.registerCommand('scoresheet.openPreview', (uri?: unknown) => this.open(uri)),
      vscode.commands.registerCommand('scoresheet.saveGame', () => this.save()),
      vscode.commands.registerCommand('scoresheet.setUpPosition', (at?: CursorParams) => this.setUp(at)),
      vscode.workspace.onDidCloseTextDocument((document) => this.forget(document)),
    );
  }

  get isVisible(): boolean {
    return this.current?.panel.visible ?? false;
  }

  facesBlack(isWholeFile: boolean): boolean {
    return this.current?.facesBlack(isWholeFile) ?? false;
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
    this.services.memory.remember({ isLockDue: true });
    this.keep(vscode.window.createWebviewPanel(VIEW_TYPE, vscode.l10n.t('Board'), place));
  }

  /** Opens the start of a game for editing, and gives the board the keys. A code lens names its own place. */
  async setUp(at?: Partial<CursorParams>): Promise<void> {
    const { cursor } = this.services;
    this.open(at?.uri);
    if (at?.position && at.uri === cursor.params?.uri) cursor.moveTo({ position: at.position });
    if (!cursor.document || !isChess(cursor.document)) return;
    await startSetUp(this.services);
    this.current?.takeFocus();
  }

  /** Says whether it was open. */
  close(): boolean {
    const { current } = this;
    current?.panel.dispose();
    return current !== undefined;
  }

  async deserializeWebviewPanel(panel: vscode.WebviewPanel, state: PageState | undefined): Promise<void> {
    if (this.current) return void panel.dispose();
    const { cursor, memory } = this.services;
    this.keep(panel);
    if (!cursor.document && state?.uri) await this.findGame(vscode.Uri.parse(state.uri), state.place);
    // VS Code stores the cursor only now and then, so it can come back some ticks behind the text.
    const { uri } = memory.state.snakeInPlay ?? {};
    if (uri) await this.services.controls.navigate({ to: 'last' }, false, uri);
  }

  private async findGame(uri: vscode.Uri, place: EditorCursor | undefined): Promise<void> {
    const { cursor } = this.services;
    const document = tabOf(uri) && (await vscode.workspace.openTextDocument(uri).then(undefined, () => null));
    if (document && !cursor.document) cursor.adopt(document, place);
  }

  /** The next untitled text may be given the same name. */
  private forget({ uri, isUntitled }: vscode.TextDocument): void {
    const { memory } = this.services;
    if (uri.toString() === memory.state.settingUp) endSetUp(this.services);
    if (isUntitled) memory.remember(withViewsMoved(memory.state, uri.toString()));
  }

  private save(): Promise<void> {
    const { services } = this;
    const write = (): Promise<void> => services.controls.save();
    const save = services.cursor.document?.isUntitled ? () => keepingBoardState(services, write) : write;
    return this.current?.panel.active ? this.current.runForPage(save) : save();
  }

  private keep(panel: vscode.WebviewPanel): void {
    this.current = new PreviewPanel(panel, this.services);
    panel.onDidChangeViewState(() => lockGroupIfDue(panel, this.services.memory));
    panel.onDidDispose(() => {
      this.current = undefined;
      // The next board must not start an engine unasked.
      const { memory } = this.services;
      endSetUp(this.services);
      memory.remember({ isEngineOn: false, ...(memory.state.tab === 'engine' && { tab: '' }) });
    });
  }
}
