import type { ChessScene } from './chess/scene';
import type { ChifoumiScene } from './chifoumi/scene';
import type { DroidsScene } from './droids/scene';
import type { SnakeScene } from './snake/scene';
import type { TicTacToeScene } from './tictactoe/scene';

/** What the preview draws for a step: plain JSON. */
export type Scene = ChessScene | DroidsScene | TicTacToeScene | ChifoumiScene | SnakeScene;
