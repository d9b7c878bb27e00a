import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';
import type { GamesReply } from '../../../server/src/database/protocol';
import type { FromGamesPage, RowsAsked, ToGamesPage } from '../../gamesMessages';
import { warn } from '../commands/notify';
import { isChess } from '../languages';
import { pageHtml } from '../preview/html';
import type { Services } from '../services';
import { carryOut } from './requests';
import { saveGames } from './saveGames';
import { StandingQuestion } from './standingQuestion';

const VIEW_ID = 'scoresheet.games';

/** The search box and the table of games. It is offered once chess has been opened, or a search asked for. */
export class GamesView implements vscode.WebviewViewProvider {
  private view?: vscode.WebviewView;
  private offered?: Thenable<unknown>;
  /** The page is to put the keyboard in its search box, as soon as it is there. */
  private owesFocus = false;
  private isReady = false;
  private isSaving = false;
  private readonly rows: StandingQuestion<RowsAsked, GamesReply | Refusal>;

  constructor(private readonly services: Services) {
    const { context, connection, cursor, memory } = services;
    this.rows = new StandingQuestion(
      (asked, token) => connection.request('scoresheet/games', asked, token),
      (asked, reply) => this.post({ type: 'rows', asked, reply }),
    );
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
    const { context, memory, changes } = this.services;
    const folder = vscode.Uri.joinPath(context.extensionUri, 'dist');
    this.view = view;
    view.webview.options = { enableScripts: true, localResourceRoots: [folder] };
    view.webview.html = pageHtml(view.webview, folder, 'games');
    const noteVisibility = (): void => {
      memory.remember({ isGamesViewShown: view.visible });
      if (!view.visible) this.rest();
    };
    noteVisibility();
    const subscriptions = vscode.Disposable.from(
      view.webview.onDidReceiveMessage((message: FromGamesPage) =>
        this.receive(message).catch((error: Error) => warn(error.message)),
      ),
      view.onDidChangeVisibility(noteVisibility),
      memory.onDidRemember(() => this.post({ type: 'state', state: memory.state })),
      changes.onDidChange(() => this.rows.repeat()),
    );
    view.onDidDispose(() => {
      subscriptions.dispose();
      this.rest();
      this.view = undefined;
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
    if (typeof search === 'string') this.services.memory.change({ search, listedPosition: null });
    await this.show(false);
    this.owesFocus = !this.isReady;
    this.post({ type: 'focus' });
  }

  /** A hidden page is unloaded, and says `ready` when it is back. */
  private rest(): void {
    this.isReady = false;
    this.rows.set(undefined);
  }

  private post(message: ToGamesPage): void {
    if (this.isReady) void this.view?.webview.postMessage(message);
  }

  private async receive(message: FromGamesPage): Promise<void> {
    const { connection, memory } = this.services;
    switch (message.type) {
      case 'ready':
        this.isReady = true;
        this.post({ type: 'state', state: memory.state });
        if (this.owesFocus) this.post({ type: 'focus' });
        this.owesFocus = false;
        return;
      case 'remember':
        return memory.change(message.state);
      case 'rows':
        return this.rows.set(message.asked);
      case 'explore':
        return vscode.commands.executeCommand('scoresheet.exploreOpenings', memory.state.listedPosition?.fen);
      case 'save':
        if (this.isSaving) return;
        this.isSaving = true;
        return saveGames(connection, message.listing).finally(() => (this.isSaving = false));
      default:
        return carryOut(this.services, message);
    }
  }
}
