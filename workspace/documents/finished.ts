import type { ChessOptions } from '../../core/chess/steps/language';

/**
 * For what must not drop a half-typed last move in silence. Too many or too few line breaks at the end lose
 * nothing, so they stay as harmless as they are while typing.
 */
export function asFinished(text: string, options?: ChessOptions): { text: string; options: ChessOptions } {
  const trimmed = text.trimEnd();
  return { text: trimmed === '' ? '' : `${trimmed}\n`, options: { ...options, editing: false } };
}
