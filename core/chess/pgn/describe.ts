// What hover and hints say of a PGN game.
import type { Hint, Hover } from '../../language/contract';
import type { Span } from '../../text/edits';
import { gameOpening, moveHover, noteHints } from '../steps/describe';
import type { ChessOptions } from '../steps/language';
import { nagOf, placeAfter, tokenIndexBefore, type PgnGame } from './game';
import { nagsAt } from './notes';
import { signOf } from './signMeanings';
import { PgnStep } from './step';

const MOST_TOKENS_HINTED = 5000;

function explained(nag: number): string {
  const { symbol, meaning } = signOf(nag);
  return `${symbol} ${meaning}`;
}

export function hover(game: PgnGame, offset: number): Hover<PgnStep> | undefined {
  const index = tokenIndexBefore(game, offset + 1);
  const token = game.tokens[index];
  if (index < 0 || offset > token.end) return undefined;
  if (token.kind === 'sign')
    return { span: token, paragraphs: [explained(nagOf(game, token, placeAfter(game, index)))] };
  const step = PgnStep.atOffset(game, offset);
  const from = (step.node?.number ?? step.span).start;
  if (step.index === 0 || offset < from || offset > step.span.end) return undefined;
  return moveHover(step, { start: from, end: step.span.end }, nagsAt(game, step).map(explained));
}

/**
 * The opening's name goes after the last tag, or at the end of a game with no tags, so that it does not break up the
 * moves.
 */
function openingHint(game: PgnGame, span: Span, options: ChessOptions): Hint[] {
  const offset = game.tags.at(-1)?.end ?? game.end;
  const opening = offset >= span.start && offset <= span.end && gameOpening(PgnStep.start(game), options);
  return opening ? [{ offset, label: opening.name }] : [];
}

/** Lines hold many moves, so only short things are said: an opening's name, a draw, a numbered sign's meaning. */
export function hints(game: PgnGame, span: Span, options: ChessOptions): Hint[] {
  const { text, tokens } = game;
  const found = openingHint(game, span, options);
  const first = Math.max(0, tokenIndexBefore(game, span.start));
  const last = Math.min(tokenIndexBefore(game, span.end), first + MOST_TOKENS_HINTED);
  for (let index = first; index <= last; index++) {
    const { kind, start, end } = tokens[index];
    if (end < span.start) continue;
    const place = placeAfter(game, index);
    if (kind === 'sign' && text[start] === '$') {
      found.push({ offset: end, label: signOf(nagOf(game, tokens[index], place)).meaning });
    }
    if (kind !== 'word' || place.at >= place.line.played) continue;
    const glued =
      tokens[index + 1]?.kind === 'sign' && tokens[index + 1].start === end ? tokens[index + 1] : undefined;
    found.push(...noteHints(PgnStep.at(game, place), glued?.end ?? end, options));
  }
  return found.sort((a, b) => a.offset - b.offset);
}
