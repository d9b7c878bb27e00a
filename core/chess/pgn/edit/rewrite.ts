// Puts another text of the same game in its place.
import type { Change, Refusal } from '../../../language/contract';
import { textOf } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { playGame } from '../game';
import { PgnStep } from '../step';
import { readWhole } from '../syntax/wholeText';

/** The cursor stays on its move, if the new text has that. */
export function rewriteGame(step: PgnStep, text: string): Change | Refusal {
  const source = readWhole(text).sources.at(0);
  if (!source) return { refusal: t('There is no chess game here') };
  const game = playGame(text, source);
  let same = PgnStep.start(game);
  for (const move of step.movesSince(0)) {
    const next = same.next().find((each) => each.move === move);
    if (!next) break;
    same = next;
  }
  const { start, end } = step.game;
  return { edits: [{ start, end, text: textOf(text, game) }], cursor: start + same.span.end - game.start };
}
