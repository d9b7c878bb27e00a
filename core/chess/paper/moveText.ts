// One move as a book prints it: its number, a figurine and its signs.
import { escapeHtml } from '../../text/printable';
import { needsNumber } from '../pgn/write/writer';
import { writeNumberAt } from '../rules/san';
import type { Sign } from '../steps/scene';
import type { BookPosition } from './bookGame';
import { FIGURINE_LETTERS, figurine, withDrawnSigns } from './inkDiagram';
import { moveSigns } from './moveSigns';

const PIECE_LETTER = new RegExp(`=?([${FIGURINE_LETTERS}])`);

function signsText(signs: readonly Sign[], gap: string): string {
  const textOf = ({ symbol }: Sign): string =>
    symbol.startsWith('(')
      ? escapeHtml(symbol)
      : `<span class="sign">${withDrawnSigns(escapeHtml(symbol))}</span>`;
  return signs.map(textOf).join(gap);
}

function sanText({ ply, san }: BookPosition, suffixes: readonly Sign[], isAfterBreak: boolean): string {
  const number = needsNumber(ply - 1, !isAfterBreak) ? writeNumberAt(ply - 1) : '';
  const move = escapeHtml(san).replace(PIECE_LETTER, (_, letter: string) => figurine(letter));
  return `<span class="san">${number}${move}${signsText(suffixes, '')}</span>`;
}

/** Black's move has its number only if `isAfterBreak`. */
export function moveText(position: BookPosition, isAfterBreak: boolean): string {
  const { prefixes, suffixes, evaluations } = moveSigns(position.nags);
  const body = sanText(position, suffixes, isAfterBreak);
  return [signsText(prefixes, ' '), body, signsText(evaluations, ' ')].filter(Boolean).join('&nbsp;');
}

/** The move without its evaluation signs, for a caption. */
export function bareMoveText(position: BookPosition): string {
  return sanText(position, moveSigns(position.nags).suffixes, true);
}
