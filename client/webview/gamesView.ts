// The Games view's page inside VS Code.
import { config } from '@vscode/l10n';
import type { FromGamesPage, ToGamesPage } from '../gamesMessages';
import { GamesPage, type GamesHost } from './database/gamesPage';

declare function acquireVsCodeApi(): Omit<GamesHost, 'post'> & { postMessage(message: FromGamesPage): void };

config({ contents: document.getElementById('messages')?.textContent ?? '{}' });

const vscode = acquireVsCodeApi();
const page = new GamesPage({
  post: (message) => vscode.postMessage(message),
  getState: () => vscode.getState(),
  setState: (place) => vscode.setState(place),
});

addEventListener('message', ({ data }: MessageEvent<ToGamesPage>) => page.receive(data));
vscode.postMessage({ type: 'ready' });
