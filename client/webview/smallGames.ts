import type { ViewFactories } from './view';

export const SMALL_GAME_VIEWS: ViewFactories = {};
