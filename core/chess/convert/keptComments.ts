// How PGN's tags, signs, variations and results are stored as comments in a move file.
import { readDirective } from '../../text/directive';
import { LAST_NAG, readNag } from '../pgn/signs';
import { standardResult } from '../pgn/syntax/results';
import { readTag } from '../pgn/syntax/tags';
import { WHITE } from '../rules/piece';
import type { TagPair } from '../tree/visitor';

export type KeptComment =
  | ({ readonly kind: 'tag' } & TagPair)
  | { readonly kind: 'sign'; readonly nag: number; readonly written: string }
  | { readonly kind: 'result'; readonly result: string }
  | { readonly kind: 'variation' }
  | { readonly kind: 'comment'; readonly words: string };

const SIGN = /^(?:[!?]{1,2}|\$\d{1,3})$/;
const VARIATION = /^\(.*\)$/s;

/** The words of a comment, in braces if they would otherwise be read as something else. */
export function spellKeptComment(words: string): string {
  const name = readDirective(`//${words}`, { start: 0, end: words.length + 2 })?.name;
  const kept = readKept(words);
  const isPlain = kept.kind === 'comment' && kept.words === words && name !== 'rules' && name !== 'fen';
  return isPlain && words !== '' ? words : `{${words}}`;
}

/** What the text after `//` stands for. */
export function readKept(words: string): KeptComment {
  const tag = words.startsWith('[') ? readTag(words, 0) : undefined;
  if (tag?.isStandard && tag.end === words.length) return { kind: 'tag', name: tag.name, value: tag.value };
  const nag = SIGN.test(words) ? readNag(words, WHITE) : Infinity;
  if (nag <= LAST_NAG) return { kind: 'sign', nag, written: words };
  if (standardResult(words) === words && words !== '0-0') return { kind: 'result', result: words };
  if (VARIATION.test(words)) return { kind: 'variation' };
  return { kind: 'comment', words: /^\{(.*)\}$/s.exec(words)?.[1] ?? words };
}
