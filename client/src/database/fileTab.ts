// A file that is no text, such as a ChessBase base, opens as the list of its games.
import * as vscode from 'vscode';
import { PageLink } from '../../link';
import type { BoardState, CommonPage, GamesHost } from '../../messages';
import { loadWebview } from '../preview/html';
import type { Services } from '../services';
import { gamesHost } from './gamesHost';

export function showFileTab(services: Services, uri: vscode.Uri, panel: vscode.WebviewPanel): void {
  const file = uri.toString();
  const usual = gamesHost(services, panel);
  /** The tab has its own search and order. */
  let state: BoardState = { listedFile: file };
  const methods: GamesHost = {
    ...usual,
    remember: async (change) => void (state = { ...state, ...change }),
    async openGame(game) {
      // A tab that is only previewed would give way to the game.
      if (panel.active) await vscode.commands.executeCommand('workbench.action.keepEditor');
      await usual.openGame(game);
    },
  };
  const link: PageLink<GamesHost, CommonPage> = new PageLink(panel.webview, methods, () =>
    link.page.changeState(state),
  );
  loadWebview(panel.webview, services.context.extensionUri, 'games');
  const hiding = panel.onDidChangeViewState(() => panel.visible || link.endSubscriptions());
  panel.onDidDispose(() => {
    hiding.dispose();
    link.dispose();
    services.connection.request('scoresheet/leaveFile', { file }).catch(() => undefined);
  });
}
