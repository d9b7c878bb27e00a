import type { Language } from './language';
import { moveFileLanguage } from './movefile/language';
import { pgnLanguage } from './pgn/language';

export const CHESS_LANGUAGES: readonly Language[] = [moveFileLanguage, pgnLanguage];
