// Where the move numbers of a line show that a move was left out.
import { textOf, type Span } from '../../../text/edits';
import type { NumberingGap } from '../../repair/scoresheet';
import { plyAt, tokenIndexBefore, type PgnGame } from '../game';
import { saysBlack } from '../play/partialFen';
import type { Line } from '../syntax/lines';
import { matchAt, type Token } from '../syntax/token';

/** The number that shows a gap may stand a little after the move that fails. */
const PLIES_PAST_STOP = 4;

/** The half-move that a number gives, counted as `plyAt` does. Of `4. 5.` the last counts. */
export function plyOfNumber(text: string, number: Token | undefined): number | undefined {
  const written = number && /\d+\D*$/.exec(textOf(text, number))?.[0];
  return written ? 2 * (parseInt(written) - 1) + Number(saysBlack(written)) : undefined;
}

/** The question marks that stand alone before a move, as they do for one that could not be read. */
export function placeholdersBefore(game: PgnGame, line: Line, at: number): Span[] {
  const { text, tokens, lineAfter } = game;
  const from = at > 0 ? tokenIndexBefore(game, line.nodes[at - 1].token.end) + 1 : 0;
  return tokens
    .slice(from, tokenIndexBefore(game, line.nodes[at].token.start) + 1)
    .filter(
      (token, i) =>
        token.kind === 'sign' &&
        lineAfter[from + i] === line &&
        /^[\s.…]\?+$/.test(text.slice(token.start - 1, token.end)),
    )
    .map(({ start }) => ({ start, end: start + matchAt(/\?+/y, text, start).length }));
}

/** `last` is the numbered move before `next`, whose number has jumped. The likeliest place comes first. */
function placesBetween(game: PgnGame, line: Line, last: number, next: number, length: number): number[] {
  const all = Array.from({ length: next - last + 1 }, (_, i) => next - i);
  const marked = all.filter((at) => placeholdersBefore(game, line, at).length > 0);
  // A question mark after a move number cannot be a sign of the previous move, so it is the likelier place.
  const afterNumber = marked.filter(
    (at) => placeholdersBefore(game, line, at)[0].start > (line.nodes[at].number?.start ?? Infinity),
  );
  if (marked.length > 0) return afterNumber.length > 0 ? afterNumber : marked;
  // If a move number has only one move, either White's or Black's may be missing.
  return length === 1 && next - last === 1 ? all : [next];
}

/** A jump in the move numbers at or before the unplayable move, which may be its cause. */
export function gapIn(game: PgnGame, line: Line): NumberingGap | undefined {
  const firstPly = plyAt(game, { line, at: 0 });
  const numbered = line.nodes.flatMap(({ number }, at) => {
    const ply = at <= line.played + PLIES_PAST_STOP ? plyOfNumber(game.text, number) : undefined;
    return ply === undefined ? [] : { at, lead: ply - firstPly - at };
  });
  // A variation or a set-up game that starts on another number has its own explanation.
  let lead = (line.parent ?? game.setup.fen) ? (numbered.at(0)?.lead ?? 0) : 0;
  let found: NumberingGap | undefined;
  for (const [i, number] of numbered.entries()) {
    const length = number.lead - lead;
    const isMistyped = i + 1 < numbered.length && numbered[i + 1].lead < number.lead;
    if (length <= 0 || isMistyped) continue;
    lead = number.lead;
    if (length > 2) continue;
    const places = placesBetween(game, line, numbered[i - 1]?.at ?? number.at, number.at, length).filter(
      (at) => at <= line.played,
    );
    if (places.length > 0) found = { places, length };
    if (found?.length === 1) break;
  }
  return found;
}
