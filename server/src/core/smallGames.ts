import type { Language } from './language';

export const SMALL_GAMES: readonly Language[] = [];
