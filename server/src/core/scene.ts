import type { ChessScene } from './chess/scene';

/** What the preview draws for a step: plain JSON. */
export type Scene = ChessScene;
