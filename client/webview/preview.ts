// The pages that have a board, inside VS Code: the preview and training.
import { config } from '@vscode/l10n';
import type { BoardState, FromTrainingPage, PageState, ToHost, ToPage, ToTrainingPage } from '../messages';
import { ChessView } from './chess/view';
import { keepAltDragsFromMenu } from './editorKeys';
import { SMALL_GAME_VIEWS } from './games/views';
import { Player } from './player';
import { SetUpView } from './setUp/view';
import { TrainingPage } from './training/page';
import type { Host } from './view';

declare function acquireVsCodeApi(): {
  postMessage(message: ToHost | FromTrainingPage): void;
  setState(state: PageState): void;
};

config({ contents: document.getElementById('messages')?.textContent ?? '{}' });

const vscode = acquireVsCodeApi();

function startPreview(): void {
  let state: BoardState | undefined;
  const host: Host = {
    canEdit: true,
    get state() {
      return state ?? {};
    },
    remember(change) {
      state = { ...state, ...change };
      host.post({ type: 'remember', state: change });
    },
    post: (message) => vscode.postMessage(message),
  };
  const player = new Player(host, {
    chess: (context) => new ChessView(context),
    setUp: (context) => new SetUpView(context),
    ...SMALL_GAME_VIEWS,
  });

  addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
    if (data.type === 'state') state = data.state;
    // Whatever comes before it was meant for the page that this one replaces.
    if (!state) return;
    if (data.type === 'frame') vscode.setState({ uri: data.from.uri, place: data.from.place });
    player.receive(data);
  });
}

function startTraining(): void {
  const page = new TrainingPage((message) => vscode.postMessage(message));
  addEventListener('message', ({ data }: MessageEvent<ToTrainingPage>) => page.receive(data));
  // VS Code restores only a panel that has some state.
  vscode.setState({});
}

keepAltDragsFromMenu();
if (document.body.dataset.page === 'training') startTraining();
else startPreview();
vscode.postMessage({ type: 'ready' });
