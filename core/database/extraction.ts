// A game's text as PGN that can be joined with others.
import { convertGame } from '../chess/convert/convert';
import { MainLineReader } from '../chess/convert/mainLine';
import { ENDS_IN_RESULT, LONGEST_RESULT, isForfeit } from '../chess/pgn/syntax/results';
import { writeTree } from '../chess/pgn/write/writeTree';
import { startPosition, whyIllegal } from '../chess/rules/fen';
import { legalMoves } from '../chess/rules/fullRules';
import type { ChessOptions } from '../chess/steps/language';
import { GameTree, type TreeNode } from '../chess/tree/gameTree';
import { t } from '../text/l10n';
import { lineBreakOf } from '../text/lines';
import { chessLanguageWithId } from './indexing';

/** A move file that PGN cannot hold goes as far as it can, and a comment says why it stops. */
function cutShort(text: string, options: ChessOptions, reason: string): string {
  const [{ position, moves }] = chessLanguageWithId('chess').visit(text, options, () => new MainLineReader());
  const isLegal = position && !whyIllegal(position);
  const tree = new GameTree(isLegal ? position : startPosition(), []);
  let last: TreeNode = tree;
  for (const move of isLegal ? moves : []) {
    if (!legalMoves(last.copyPosition()).includes(move)) break;
    last = last.append(move);
  }
  last.comments.push(t('The rest is left out. {0}', reason.replace(/[{}]/g, '')));
  return writeTree(tree);
}

function fromMoveFile(text: string, options: ChessOptions): string {
  const converted = convertGame('chess', text, options, 'pgn');
  return 'text' in converted ? converted.text.trim() : cutShort(text, options, converted.refusal);
}

/** PGN stays as it was written. A game that lacks its result gets it, or it could run into the next. Ends in an empty line. */
export function asPgn(language: string, text: string, options: ChessOptions, result: string): string {
  const pgn = language === 'pgn' ? text : fromMoveFile(text, options);
  const lineBreak = lineBreakOf(pgn);
  const hasResult =
    ENDS_IN_RESULT.test(pgn.slice(-LONGEST_RESULT)) || (isForfeit(result) && pgn.endsWith(result));
  const ending = hasResult ? '' : lineBreak + result;
  return pgn + ending + lineBreak + lineBreak;
}
