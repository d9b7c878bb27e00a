// Comments that other programs read differently, or that were not meant as comments.
import type { Fix, Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { replacement, textOf } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { quoted } from '../../../text/printable';
import { moveNumberAt } from '../../rules/san';
import { bodyOf } from '../comments';
import { placeAfter, plyAt, type PgnGame } from '../game';
import { changeTo } from '../play/words';
import { DRAW_OFFER } from '../signs';
import type { Token } from '../syntax/token';
import { closeComment } from './closeComment';

/** `2. g3` straight after the semicolon. */
const OPENS_ON_A_MOVE = /^;\s*(\d+)[\s.)]+(?:[A-Z]?[a-h]?x?[a-h][1-8]|[O0]-[O0])/;

export function braceInComment(game: PgnGame, comment: Token): Problem | undefined {
  const { text } = game;
  const body = bodyOf(text, comment);
  if (!body.includes('{')) return undefined;
  const opening = { start: comment.start, end: comment.start + 1 };
  if (!body.includes('}')) {
    const message = t('This comment holds an opening brace. Is its own closing brace missing?');
    const fixes = (): Fix[] => [closeComment(text, game, comment)];
    return { ...problemAt(opening, 'warning', 'brace-in-comment', message), fixes };
  }
  const message = t('This comment holds a pair of braces. Other programs end it at the first closing one');
  const edits = [replacement(comment, `{${body.replaceAll('{', '(').replaceAll('}', ')')}}`)];
  return problemAt(opening, 'warning', 'brace-in-comment', message, {
    title: t('Use parentheses inside it'),
    edits,
  });
}

/** Old books separate moves with semicolons, but in PGN a semicolon starts a comment. */
export function movesInComment(game: PgnGame, comment: Token, index: number): Problem | undefined {
  const written = textOf(game.text, comment);
  const { line, at } = placeAfter(game, index);
  const number = Number(OPENS_ON_A_MOVE.exec(written)?.[1]);
  const next = line.nodes.at(at + 1);
  const goesOn = next !== undefined && (!next.number || parseInt(textOf(game.text, next.number)) === number);
  if (goesOn || number !== moveNumberAt(plyAt(game, { line, at: at + 1 }))) return undefined;
  const message = t('A semicolon starts a comment, so the moves after it are not read');
  const edits = [replacement(comment, written.replace(/;\s*/g, ' '))];
  return problemAt(comment, 'warning', 'moves-in-comment', message, {
    title: t('Remove the semicolons'),
    edits,
  });
}

export function remarkProblem(text: string, remark: Token): Problem {
  const written = textOf(text, remark);
  const message =
    written === DRAW_OFFER
      ? t(
          '{0} marks a draw offer. The standard has no sign for it, so it is read as a comment',
          quoted(written),
        )
      : t('The standard has no sign for {0} here, so it is read as a comment', quoted(written));
  return problemAt(remark, 'hint', 'sign-spelling', message, changeTo(text, remark, `{${written}}`));
}
