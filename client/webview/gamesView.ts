// The Games view's page inside VS Code.
import { connectToHost } from '../link';
import type { GamesHost } from '../messages';
import type { StoredScroll } from './database/gameBrowser';
import { startGamesPage } from './database/gamesPage';
import { openWebview } from './webviewApi';

const { port, storage } = openWebview<StoredScroll>();
connectToHost(port, (host: GamesHost) => startGamesPage(host, storage));
