// A FEN that leaves fields out. The moves tell whose turn it is, whether castling is allowed, and the move number.
import { problemAt } from '../../../language/problems';
import { replacement, textOf } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { fenFields, readFen, writeFen } from '../../rules/fen';
import type { Position } from '../../rules/position';
import type { Lines } from '../syntax/lines';
import { writeTag } from '../syntax/tags';
import type { Tag } from '../syntax/token';
import { playInBestAlphabet } from './alphabet';
import type { Setup } from './setup';

export function saysBlack(number: string): boolean {
  return /…|\.\s*\./.test(number);
}

function sidesToTry(number: string): string[] {
  return saysBlack(number) ? ['b', 'w'] : ['w', 'b'];
}

/** The setup that plays the most of the main line, with a hint if that is not what the FEN alone gives. */
export function withFieldsFromMoves(text: string, tag: Tag, setup: Setup, game: Lines): Setup {
  const [placement, turn, castling, passed = '-', clock = '0', counter, extra] = fenFields(tag.value);
  const first = game.main.nodes.at(0);
  if (!first || extra || (turn && castling && counter)) return setup;
  const number = first.number ? textOf(text, first.number) : '';
  const starts = (turn ? [turn] : sidesToTry(number))
    .flatMap((side) => (castling ? [castling] : ['-', 'KQkq']).map((rights) => [side, rights]))
    .map((fields) => [placement, ...fields, passed, clock, counter ?? (parseInt(number) || 1)].join(' '))
    .map((fen) => readFen(fen, { chess960: setup.chess960 }))
    .filter((start) => typeof start !== 'string');

  let best: { start: Position; played: number } | undefined;
  for (const start of starts) {
    // The move number decides whose turn it is. Otherwise one side's wrong move could pass as a legal move of the
    // other.
    if (best && (best.played === game.main.nodes.length || (number && start.turn !== best.start.turn))) break;
    playInBestAlphabet(text, game, start);
    if (!best || game.main.played > best.played) best = { start, played: game.main.played };
  }
  const fen = best && writeFen(best.start);
  if (!best || !fen || fen === (setup.start && writeFen(setup.start))) return setup;
  const message = t('This FEN leaves out fields. From the moves, it is read as {0}', fen);
  const fix = { title: t('Write the whole FEN'), edits: [replacement(tag, writeTag(tag.name, fen))] };
  return { ...setup, start: best.start, problem: problemAt(tag, 'hint', 'set-up', message, fix) };
}
