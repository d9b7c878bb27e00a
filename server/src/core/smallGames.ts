import { chifoumiLanguage } from './chifoumi/language';
import { droidsLanguage } from './droids/language';
import type { Language } from './language';
import { snakeLanguage } from './snake/language';
import { ticTacToeLanguage } from './tictactoe/language';

export const SMALL_GAMES: readonly Language[] = [
  droidsLanguage,
  ticTacToeLanguage,
  chifoumiLanguage,
  snakeLanguage,
];
