// Gives tags their values, and adds those that a game lacks.
import { insertion, replacement, type Edit } from '../../../text/edits';
import { lineBreakOf } from '../../../text/lines';
import type { PgnGame } from '../game';
import { findTag, writeTag } from '../syntax/tags';

/** New tags go above the FEN tag, or else below the last tag, or else above the moves. */
function addition({ text, tags, tokens, start }: PgnGame, written: readonly string[]): Edit {
  const lineBreak = lineBreakOf(text);
  const lines = written.join(lineBreak);
  const fen = findTag(tags, 'FEN');
  const last = tags.at(-1);
  if (fen) return insertion(fen.start, lines + lineBreak);
  if (last) return insertion(last.end, lineBreak + lines);
  const opening = /[^\r\n\ufeff]/.test(text.charAt(start - 1)) ? lineBreak : '';
  const result = tokens.length === 0 ? `*${lineBreak}` : '';
  return insertion(start, opening + lines + lineBreak + lineBreak + result);
}

/** The edits that set these tags, in text order. */
export function tagEdits(game: PgnGame, values: Readonly<Record<string, string>>): Edit[] {
  const edits: Edit[] = [];
  const missing: string[] = [];
  for (const [name, value] of Object.entries(values)) {
    const tag = findTag(game.tags, name);
    if (!tag) missing.push(writeTag(name, value));
    else if (tag.value !== value) edits.push(replacement(tag, writeTag(tag.name, value)));
  }
  if (missing.length > 0) edits.push(addition(game, missing));
  return edits.sort((a, b) => a.start - b.start || a.end - b.end);
}
