// The move file language. It is assembled here because converting a pasted game needs both notations.
import { moveFileLanguageWith } from '../movefile/language';
import type { MoveFileStep } from '../movefile/step';
import type { ChessLanguage } from '../steps/language';
import { readPastedGame } from './pastedGame';

export const moveFileLanguage: ChessLanguage<MoveFileStep> = moveFileLanguageWith(readPastedGame);
