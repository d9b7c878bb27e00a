// The view for each kind of scene, in the editor.
import * as PANES from './chess/panes/all';
import { ChessView } from './chess/view';
import { ChifoumiView } from './games/chifoumi';
import { DroidsView } from './games/droids';
import { SnakeView } from './games/snake/view';
import { TicTacToeView } from './games/tictactoe';
import type { ViewFactories } from './player';
import { SetUpView } from './setUp/view';

export const EDITOR_VIEWS: ViewFactories = {
  chess: (player) => new ChessView(player, Object.values(PANES)),
  setUp: (player) => new SetUpView(player),
  droids: (player) => new DroidsView(player),
  tictactoe: (player) => new TicTacToeView(player),
  chifoumi: (player) => new ChifoumiView(player),
  snake: (player) => new SnakeView(player),
};
