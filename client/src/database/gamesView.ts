import * as vscode from 'vscode';
import { PageLink } from '../../link';
import type { CommonPage, GamesHost } from '../../messages';
import { isChess } from '../languages';
import { loadWebview } from '../preview/html';
import type { Services } from '../services';
import { gamesHost } from './gamesHost';
import type { ReportTab } from './reportTab';

const VIEW_ID = 'scoresheet.games';

/** The search box and the table of games. It is offered once chess has been opened, or a search asked for. */
export class GamesView implements vscode.WebviewViewProvider {
  /** Only while the view is visible and its page has loaded. */
  private page?: CommonPage;
  private offered?: Thenable<unknown>;
  /** The search box is to get the keyboard as soon as the page has loaded. */
  private isFocusDue = false;

  constructor(
    private readonly services: Services,
    private readonly reports: ReportTab,
  ) {
    const { context, cursor, memory } = services;
    const offerForChess = (): unknown => cursor.document && isChess(cursor.document) && this.offer();
    // VS Code restores its panel before any extension can offer a view there.
    if (memory.state.isGamesViewShown) void this.show(true);
    offerForChess();
    context.subscriptions.push(
      cursor.onDidMove(offerForChess),
      vscode.window.registerWebviewViewProvider(VIEW_ID, this),
      vscode.commands.registerCommand('scoresheet.searchGames', (search?: unknown) => this.open(search)),
    );
  }

  resolveWebviewView(view: vscode.WebviewView): void {
    const { context, memory } = this.services;
    const methods = gamesHost(this.services, this, this.reports);
    const link: PageLink<GamesHost, CommonPage> = new PageLink(view.webview, methods, () => {
      this.page = link.page;
      link.page.changeState(memory.state);
      if (this.isFocusDue) link.page.takeFocus();
      this.isFocusDue = false;
    });
    loadWebview(view.webview, context.extensionUri, 'games');
    const noteVisibility = (): void => {
      memory.remember({ isGamesViewShown: view.visible });
      if (view.visible) return;
      this.page = undefined;
      this.isFocusDue = false;
      link.endSubscriptions();
    };
    noteVisibility();
    const subscriptions = vscode.Disposable.from(
      link,
      view.onDidChangeVisibility(noteVisibility),
      memory.onDidChange(({ change, source }) => source === this || this.page?.changeState(change)),
    );
    view.onDidDispose(() => {
      subscriptions.dispose();
      this.page = undefined;
    });
  }

  private offer(): Thenable<unknown> {
    return (this.offered ??= vscode.commands.executeCommand('setContext', 'scoresheet.offersGames', true));
  }

  private async show(preserveFocus: boolean): Promise<void> {
    await this.offer();
    await vscode.commands.executeCommand(`${VIEW_ID}.focus`, { preserveFocus });
  }

  /** A caller may give the search. */
  private async open(search: unknown): Promise<void> {
    if (typeof search === 'string') this.services.memory.remember({ search, listedPosition: null });
    await this.show(false);
    this.isFocusDue = !this.page;
    this.page?.takeFocus();
  }
}
