import { t } from '../text/l10n';
import { pgnLanguage } from './pgn/language';
import type { PgnStep } from './pgn/step';
import type { ChessOptions } from './steps/language';
import { whyNotAnalysable } from './engine/analysable';
import { convertGame } from './convert/convert';

/** The start of a text's first game as PGN, or the reason why it cannot be reviewed. */
export function reviewableStart(language: string, text: string, options: ChessOptions): PgnStep | string {
  const pgn = language === pgnLanguage.id ? { text } : convertGame(language, text, options, 'pgn');
  if ('refusal' in pgn) return pgn.refusal;
  const { games, problems } = pgnLanguage.analyze(pgn.text, {});
  const start = games.at(0)?.start;
  if (!start) return t('There is no chess game here');
  return problems.find(({ severity }) => severity === 'error')?.message ?? whyNotAnalysable(start) ?? start;
}
