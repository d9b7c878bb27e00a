// Tells which variations of a game have no problem, and records them.
import { CAPITAL_Q } from '../../../text/codes';
import type { Span } from '../../../text/edits';
import { positionKey } from '../../rules/key';
import { NO_MOVE } from '../../rules/move';
import { Position } from '../../rules/position';
import { plyOf } from '../../rules/san';
import { placeAfter, plyAt, tokenIndexBefore, type PgnGame } from '../game';
import { nagsAt } from '../notes';
import { positionIn } from '../play/replay';
import { moveOfWord } from '../play/words';
import { isNumberWrong } from '../problems/moves';
import type { Line } from '../syntax/lines';
import type { SoundMove, SoundVariation, VariationSize, VariationStart } from '../syntax/soundVariation';
import type { Token, TokenKind } from '../syntax/token';
import type { KnownVariations } from './knownVariations';

/** How these read, and whether they are a problem, depends on nothing outside their variation. */
const SELF_CONTAINED = new Set<TokenKind>(['number', 'word', 'sign', 'comment', 'open', 'close', 'unread']);
const NONE: readonly never[] = [];
/** Reused, since making a position costs more than reaching it. */
const scratch = new Position();

function startAt(position: Position): VariationStart {
  return { key: positionKey(position), ply: plyOf(position), chess960: position.chess960 };
}

function startsAt({ playedFrom }: SoundVariation, position: Position): boolean {
  const { key, ply, chess960 } = startAt(position);
  return key === playedFrom.key && ply === playedFrom.ply && chess960 === playedFrom.chess960;
}

/** Whether the replay came to a line in the position in which the variation was found sound. */
export function isPlayedAs(line: Line, variation: SoundVariation): boolean {
  return line.isReached && startsAt(variation, positionIn(line, 0, scratch));
}

/**
 * The `(` of each variation that was passed over, though an edit has moved it to another position. Each is played on
 * from there, to find those inside it that the next reading would come to.
 */
export function misfitsIn({ text, lines }: PgnGame): number[] {
  const misfits: number[] = [];
  const positions: Position[] = [];
  const check = (variation: SoundVariation, origin: number, from: Position, depth: number): void => {
    if (startsAt(variation, from)) return;
    misfits.push(origin);
    const position = (positions[depth] ??= new Position()).copyFrom(from);
    for (const { start, end, variations } of variation.moves) {
      for (const inner of variations) check(inner.variation, origin + inner.open, position, depth + 1);
      const move = moveOfWord(position, text, { start: origin + start, end: origin + end }, 'english');
      if (move === NO_MOVE) return;
      position.play(move);
    }
  };
  for (const line of lines)
    if (line.open && line.unread && line.isReached)
      check(line.unread.variation, line.open.start, positionIn(line, 0, scratch), 0);
  return misfits;
}

/** Wrong numbers and spellings are reported once for a whole game, so their problems do not show every such line. */
function isStandard(game: PgnGame, line: Line): boolean {
  const firstPly = plyAt(game, { line, at: 0 });
  return (
    line.isPlain &&
    line.nodes.length > 0 &&
    line.nodes.every(({ number }, at) => !number || !isNumberWrong(game.text, number, firstPly + at))
  );
}

function movesOf(game: PgnGame, line: Line, origin: number, known: KnownVariations): SoundMove[] {
  const nested = ({ open }: Line): SoundMove['variations'] => {
    const variation = open && known.at(open.start);
    return variation ? [{ open: open.start - origin, variation }] : NONE;
  };
  return line.nodes.map(({ token, move, notes, variations }, at) => ({
    start: token.start - origin,
    end: token.end - origin,
    move,
    nags: notes.length > 0 ? nagsAt(game, { line, at }) : NONE,
    variations: variations.length > 0 ? variations.flatMap(nested) : NONE,
  }));
}

function sizeOf(text: string, origin: number, moves: readonly SoundMove[], ownTokens: number): VariationSize {
  const size = { tokens: ownTokens, moves: moves.length, brackets: 2, depth: 1, queenMoves: 0 };
  for (const { start, variations } of moves) {
    if (text.charCodeAt(origin + start) === CAPITAL_Q) size.queenMoves++;
    for (const { variation } of variations) {
      size.tokens += variation.size.tokens;
      size.moves += variation.size.moves;
      size.brackets += variation.size.brackets;
      size.queenMoves += variation.size.queenMoves;
      size.depth = Math.max(size.depth, variation.size.depth + 1);
    }
  }
  return size;
}

/** The first move stays, since the line around the variation lists it, and compares it with its own. */
function restOf(game: PgnGame, { nodes: [first, second], last }: Line, origin: number): Span | undefined {
  if (!second || !last || first.variations.length > 0) return undefined;
  const start = (second.number ?? second.token).start;
  const endOfNotes = (first.notes.at(-1) ?? first.token).end;
  const follows = game.tokens[tokenIndexBefore(game, endOfNotes) + 1].start === start;
  return follows ? { start: start - origin, end: last.end - origin } : undefined;
}

/**
 * Brings `known` up to date with the variations that were read in full. `faults` are where all the game's problems
 * start. What is known of a line that the replay did not reach stays, since the error above it will soon be mended.
 */
export function learnFrom(game: PgnGame, faults: readonly number[], known: KnownVariations): void {
  const { tokens, lineAfter } = game;
  const unsound = new Set(faults.map((start) => placeAfter(game, tokenIndexBefore(game, start + 1)).line));
  const tokenCounts = new Map<Line, number>();
  tokens.forEach(({ kind }, index) => {
    const line = lineAfter[index];
    tokenCounts.set(line, (tokenCounts.get(line) ?? 0) + 1);
    if (!SELF_CONTAINED.has(kind)) unsound.add(line);
  });

  const recordOf = (line: Line, open: Token, close: Token): SoundVariation => {
    const moves = movesOf(game, line, open.start, known);
    return {
      length: close.end - open.start,
      playedFrom: startAt(positionIn(line, 0, scratch)),
      moves,
      rest: restOf(game, line, open.start),
      size: sizeOf(game.text, open.start, moves, tokenCounts.get(line) ?? 0),
    };
  };

  // From the last, so that a line comes after those that it holds.
  for (const line of game.lines.toReversed()) {
    const { parent, open, close, isReached, unread } = line;
    if (!parent || !open) continue;
    const isSound = close && !unsound.has(line) && isStandard(game, line);
    if (!isSound) unsound.add(parent);
    if (!isReached || unread) continue;
    const old = known.at(open.start);
    if (!isSound) known.set(open.start, undefined);
    else if (!old || !isPlayedAs(line, old)) known.set(open.start, recordOf(line, open, close));
  }
}
