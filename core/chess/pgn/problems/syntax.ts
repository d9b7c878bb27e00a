// What is wrong or unusual in a game's form, whatever its moves are.
import type { Fix, Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { DOT } from '../../../text/codes';
import { replacement, textOf, type Span } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { quoted } from '../../../text/printable';
import { nagOf, placeAfter, type PgnGame } from '../game';
import { changeTo } from '../play/words';
import { signOf } from '../signMeanings';
import { LAST_NAG, isStandardSign } from '../signs';
import { unclosedComment } from '../syntax/limits';
import { isTag, type Token } from '../syntax/token';
import { closeComment } from './closeComment';
import { braceInComment, movesInComment, remarkProblem } from './comments';
import { repeatedTags, tagSpelling } from './tags';

function removal(span: Span): Fix {
  return { title: t('Remove it'), edits: [replacement(span, '')] };
}

function signProblem(game: PgnGame, token: Token, index: number): Problem | undefined {
  const { text } = game;
  const written = textOf(text, token);
  const nag = nagOf(game, token, placeAfter(game, index));
  if (nag > LAST_NAG)
    return problemAt(token, 'warning', 'sign-spelling', t('Signs only go up to {0}', '$255'));
  if (isStandardSign(written)) return undefined;
  const message = t(
    '{0} is read as a sign ({1}). The standard writes {2}',
    quoted(written),
    signOf(nag).meaning,
    `$${nag}`,
  );
  // `N c6` may be a knight's move with a stray space, and not the novelty sign.
  const severity = /^[A-Z] x?[a-h][1-8]/.test(text.slice(token.start, token.end + 4)) ? 'warning' : 'hint';
  return problemAt(token, severity, 'sign-spelling', message, changeTo(text, token, `$${nag}`));
}

function tokenProblem(game: PgnGame, token: Token, index: number): Problem | undefined {
  const { text } = game;
  if (token.kind === 'word') return undefined;
  if (isTag(token)) return tagSpelling(text, token);
  switch (token.kind) {
    case 'unclosedComment':
      return { ...unclosedComment(token), fixes: () => [closeComment(text, game, token)] };
    case 'brokenTag':
      return problemAt(
        token,
        'error',
        'broken-tag',
        t('This is not a tag pair, such as {0}', '[Event "Club night"]'),
      );
    case 'strayBrace':
      return problemAt(token, 'warning', 'unmatched-bracket', t('No comment is open here'), removal(token));
    case 'close': {
      const isMatched = game.lineAfter[index - 1]?.close === token;
      return isMatched
        ? undefined
        : problemAt(token, 'error', 'unmatched-bracket', t('No variation is open here'), removal(token));
    }
    case 'number': {
      if (text.charCodeAt(token.end - 1) === DOT) return undefined;
      const claimed = game.lineAfter[index].nodes[game.atAfter[index] + 1]?.number;
      if (claimed === token || !/\d$/.test(textOf(text, token)) || (claimed && claimed.start <= token.start))
        return undefined;
      return problemAt(token, 'warning', 'stray-number', t('This number belongs to no move'));
    }
    case 'noise':
      return problemAt(
        token,
        'warning',
        'stray-text',
        t('{0} is no text, and is passed over', quoted(textOf(text, token))),
        removal(token),
      );
    case 'comment':
      return braceInComment(game, token);
    case 'lineComment':
      return movesInComment(game, token, index);
    case 'remark':
      return remarkProblem(text, token);
    case 'sign':
      return game.setup.isChess && game.lineAfter[index].nodes[game.atAfter[index]]?.token !== token
        ? signProblem(game, token, index)
        : undefined;
    default:
      return undefined;
  }
}

export function syntaxProblems(game: PgnGame, report: (problem: Problem) => void): void {
  for (const problem of repeatedTags(game)) report(problem);
  for (let index = 0; index < game.tokens.length; index++) {
    const problem = tokenProblem(game, game.tokens[index], index);
    if (problem) report(problem);
  }
  const isCutShort = game.tokens.at(-1)?.kind === 'unclosedComment';
  for (const { open, close, parentAt, nodes } of game.lines) {
    if (!open) continue;
    if (!close && !isCutShort) {
      report(
        problemAt(open, 'error', 'unclosed-variation', t('This variation is never closed: its ) is missing')),
      );
    } else if (parentAt < 0 && nodes.length > 0) {
      report(
        problemAt(
          open,
          'error',
          'misplaced-variation',
          t('A variation goes after the move that it replaces'),
        ),
      );
    }
  }
}
