import { placeAfter } from '../pgn/game';
import { isDiagramMark } from '../pgn/notes';
import { PgnStep } from '../pgn/step';
import { isComment } from '../pgn/syntax/token';

/** The steps of a game that ask for a diagram, in the order of the text. */
export function markedSteps({ game }: PgnStep): PgnStep[] {
  const steps = new Map<number, PgnStep>();
  for (const [index, token] of game.tokens.entries()) {
    if (token.kind !== 'sign' && !isComment(token)) continue;
    const place = placeAfter(game, index);
    const isMark = isDiagramMark(game, token, place);
    // The position after a move that cannot be played is not known.
    if (!isMark || !place.line.isReached || place.at >= place.line.played) continue;
    const step = PgnStep.at(game, place);
    steps.set(step.span.end, step);
  }
  return [...steps.values()];
}
