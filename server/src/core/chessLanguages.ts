import type { Language } from './language';
import { moveFileLanguage } from './movefile/language';

export const CHESS_LANGUAGES: readonly Language[] = [moveFileLanguage];
