// Reads one word of the movetext in a position, and replaces it.
import type { Fix } from '../../../language/contract';
import { replacement, textOf, type Span } from '../../../text/edits';
import { t } from '../../../text/l10n';
import type { Alphabet } from '../../rules/alphabets';
import { NO_MOVE, type Move } from '../../rules/move';
import type { Position } from '../../rules/position';
import { resolveSpellings } from '../../rules/resolve';
import { readSpellings } from '../../rules/spelling';

/** NO_MOVE unless the word means exactly one. */
export function moveOfWord(position: Position, text: string, word: Span, alphabet: Alphabet): Move {
  const moves = resolveSpellings(position, readSpellings(textOf(text, word), alphabet));
  return moves.length === 1 ? moves[0] : NO_MOVE;
}

/** A fix that replaces a word, adding a space wherever the new word would touch its neighbour. */
export function changeTo(text: string, span: Span, word: string): Fix {
  const before = /^[\d$]/.test(word) && /[^\s()}\]]/.test(text.charAt(span.start - 1)) ? ' ' : '';
  const after = /[^\s(){;!?$,]/.test(text.charAt(span.end)) ? ' ' : '';
  return { title: t('Change to {0}', word), edits: [replacement(span, before + word + after)] };
}
