import { ChifoumiView } from './grid/chifoumi';
import { DroidsView } from './grid/droids';
import { SnakeView } from './grid/snake/view';
import { TicTacToeView } from './grid/tictactoe';
import type { ViewFactories } from './view';

export const SMALL_GAME_VIEWS: ViewFactories = {
  droids: (context) => new DroidsView(context),
  tictactoe: (context) => new TicTacToeView(context),
  chifoumi: (context) => new ChifoumiView(context),
  snake: (context) => new SnakeView(context),
};
