// The pages that have a board, inside VS Code: the preview and training.
import { connectToHost } from '../link';
import type { BoardHost, BoardPage, PageState, TrainingHost, TrainingPage } from '../messages';
import { keepAltDragsFromMenu } from './editorKeys';
import { EDITOR_VIEWS } from './views';
import { startPlayer } from './playerPage';
import { startTraining } from './training/page';
import { openWebview } from './webviewApi';

const { port, storage } = openWebview<PageState>();

function startPreview(host: BoardHost): BoardPage {
  const player = startPlayer({ host, canEdit: true, views: EDITOR_VIEWS });
  return {
    changeState: (change) => player.changeState(change),
    takeFocus: () => player.takeFocus(),
    showWaiting: () => player.showWaiting(),
    showEmpty: (reason) => player.showEmpty(reason),
    showError: (error) => player.showError(error),
    showFrame(shown) {
      player.showFrame(shown);
      storage.setState({ uri: shown.from.uri, place: shown.from.place });
    },
  };
}

keepAltDragsFromMenu();
if (document.body.dataset.page === 'training') {
  connectToHost<TrainingHost, TrainingPage>(port, startTraining);
  // VS Code restores only a panel that has some state.
  storage.setState({});
} else {
  connectToHost(port, startPreview);
}
