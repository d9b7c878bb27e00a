// The line through a step, alone, as PGN.
import type { Refusal } from '../../language/contract';
import { t } from '../../text/l10n';
import { PgnWriter } from '../pgn/write/writer';
import { START_FEN, writeFen } from '../rules/fen';
import { writeSan } from '../rules/san';
import type { ChessStep } from '../steps/step';
import { NOWHERE } from '../tree/visitor';
import type { Conversion } from './convert';

/** From the start to the line's end, with no notes, and with only the tags that it takes to play the moves. */
export function lineAsPgn(step: ChessStep): Conversion | Refusal {
  const last = step.seek(step.lastIndex);
  if (!last.isOrthodox) return { refusal: t('PGN always plays by the full rules') };
  const position = step.seek(0).position();
  const writer = new PgnWriter();
  if (position.chess960) writer.tag('Variant', 'Chess960');
  if (position.chess960 || writeFen(position) !== START_FEN) {
    writer.tag('SetUp', '1');
    writer.tag('FEN', writeFen(position));
  }
  writer.start({ position });
  for (const move of last.movesSince(0)) {
    writer.move({ san: writeSan(position, move), start: NOWHERE });
    position.play(move);
  }
  writer.close('*');
  return { text: `${writer.text()}\n`, notes: [] };
}
